# Defines Chicane::core. It is a static library, so programs link what it uses too.
include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core Gui Svg)
find_dependency(EXPAT)
find_dependency(hwy)
find_dependency(TinyGLTF)
find_dependency(tl-expected)
find_dependency(ZLIB)
find_dependency(PkgConfig)
pkg_check_modules(stb REQUIRED QUIET IMPORTED_TARGET stb)
pkg_check_modules(GeographicLib REQUIRED QUIET IMPORTED_TARGET geographiclib)

include(${CMAKE_CURRENT_LIST_DIR}/ChicaneTargets.cmake)
