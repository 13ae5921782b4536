add_library(chicane_core STATIC)
add_library(Chicane::core ALIAS chicane_core)

chicane_layers(folders core)
chicane_sources(chicane_core ${folders})

# Highway includes its files once for each instruction set, and Boost is slow enough to keep apart.
set_source_files_properties(render/kernels/depth.cpp render/kernels/paint.cpp render/kernels/scan.cpp geometry/spatial_index.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# packaging/ChicaneConfig.cmake finds these again, for programs that use an installed copy.
target_link_libraries(chicane_core PUBLIC Qt6::Gui tl::expected
                      PRIVATE $<BUILD_INTERFACE:Boost::headers> EXPAT::EXPAT hwy::hwy PkgConfig::GeographicLib
                              PkgConfig::stb Qt6::Svg ${SQUISH_LIBRARY} TinyGLTF::TinyGLTF ZLIB::ZLIB)
target_include_directories(chicane_core SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIRS})
