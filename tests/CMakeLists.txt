find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_executable(chicane-bench)
chicane_sources(chicane-bench bench)
target_link_libraries(chicane-bench PRIVATE chicane_window)

# One program holds every suite, which saves a link for each; CTest runs them one by one.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
set(folders support)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    cmake_path(GET suite STEM name)
    list(APPEND folders ${folder})
    add_test(NAME ${folder}/${name} COMMAND chicane-tests ${name})
endforeach()
list(REMOVE_DUPLICATES folders)

# These try the build itself.
string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
foreach(name IN ITEMS InstallTest LayersTest)
    add_test(NAME cmake/${name}
             COMMAND ${CMAKE_COMMAND} -D SOURCE=${PROJECT_SOURCE_DIR} -D BUILD=${PROJECT_BINARY_DIR}
                     -D GENERATOR=${CMAKE_GENERATOR} -D COMPILER=${CMAKE_CXX_COMPILER}
                     -D "FLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${config}}"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/${name}.cmake)
endforeach()

add_executable(chicane-tests)
chicane_sources(chicane-tests ${folders})
target_compile_definitions(chicane-tests PRIVATE CHICANE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(chicane-tests PRIVATE chicane_window Qt6::Test rapidcheck hwy::hwy)
add_dependencies(chicane-tests chicane chicane-bench)
if(NOT MSVC)
    # Tests spend their time in the libraries, and optimising them would double the build.
    target_compile_options(chicane-tests PRIVATE -O0)
    # Without the checkout's path in __FILE__, clones share the compiler's cache.
    target_compile_options(chicane-tests PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()
