# Gives a target all the sources in the named folders, and the project's warnings.
# In a unity build each folder is one translation unit, so Qt's headers are parsed once for it, by clang-tidy too.
function(chicane_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    if(WIN32)
        # Some libraries include windows.h, whose macros would replace std::min and std::max.
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
    endif()
    if(MSVC)
        # A whole folder has more sections than an object file may by default.
        target_compile_options(${target} PRIVATE /bigobj)
    else()
        # Without fused multiply-adds, geometry and pictures are the same on every processor.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -ffp-contract=off)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # g++ 12 reports this wrongly for std::optional.
        target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
    endif()
endfunction()

# The folders that layers.txt lists below core or app, relative to it.
function(chicane_layers result top)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/layers.txt)
    file(STRINGS ${PROJECT_SOURCE_DIR}/layers.txt folders REGEX "^${top}/")
    list(TRANSFORM folders REPLACE "^${top}/(.*)" "\\1")
    set(${result} ${folders} PARENT_SCOPE)
endfunction()
