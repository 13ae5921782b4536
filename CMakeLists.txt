cmake_minimum_required(VERSION 3.25)
project(Chicane VERSION 0.1.0 DESCRIPTION "Track and road-network editor" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    # Relative paths let every clone share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
                                    ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg Qml Quick QuickControls2 LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(hwy REQUIRED)
find_package(RapidJSON REQUIRED)
find_package(tl-expected REQUIRED)
find_package(SDL2 REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(ZLIB REQUIRED)
find_package(EXPAT REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(GeographicLib REQUIRED IMPORTED_TARGET geographiclib)
# Debian's pkg-config file for it names a folder that does not exist.
find_library(SQUISH_LIBRARY squish REQUIRED)
qt_standard_project_setup()

include(CTest)
include(cmake/Sources.cmake)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(qml)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
