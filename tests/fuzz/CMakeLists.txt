# A project of its own, since libFuzzer needs Clang and all of core instrumented. scripts/fuzz builds and runs it.
cmake_minimum_required(VERSION 3.25)
project(ChicaneFuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
set(BUILD_TESTING OFF)
set(checks address,undefined,float-cast-overflow)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,${checks}
                    -fno-sanitize-recover=all -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ignored.txt)
find_package(Qt6 REQUIRED COMPONENTS Core)
add_subdirectory(../.. chicane EXCLUDE_FROM_ALL)

add_executable(chicane-fuzz driver/main.cpp targets.cpp ../support/sage_samples.cpp)
target_link_libraries(chicane-fuzz PRIVATE Chicane::core)
target_link_options(chicane-fuzz PRIVATE -fsanitize=fuzzer,${checks})
