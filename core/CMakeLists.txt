add_library(chicane_core STATIC)
add_library(Chicane::core ALIAS chicane_core)

# Each folder uses only those before it.
chicane_sources(chicane_core base geometry sage model network stage edit drive generate images paint render checks formats play tools art)
chicane_sources(chicane_core formats/fitting formats/games formats/osm formats/routes formats/sage render/kernels)

# Highway includes its files once for each instruction set, and Boost is slow enough to keep apart.
set_source_files_properties(render/kernels/depth.cpp render/kernels/paint.cpp render/kernels/scan.cpp geometry/spatial_index.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_link_libraries(chicane_core PUBLIC Qt6::Gui tl::expected
                      PRIVATE Boost::headers EXPAT::EXPAT hwy::hwy PkgConfig::GeographicLib PkgConfig::stb
                              Qt6::Svg ${SQUISH_LIBRARY} TinyGLTF::TinyGLTF ZLIB::ZLIB chicane_assets)
target_include_directories(chicane_core SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIRS})
