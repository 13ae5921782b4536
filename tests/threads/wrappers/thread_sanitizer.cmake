# The "threads" preset includes this. It puts qt_locks.cpp between the programs and Qt.
function(chicane_show_qt_locks)
    set(source ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/qt_locks.cpp)
    add_library(chicane_qt_locks OBJECT ${source})
    # Optimised, or the linker would give the whole program its unchecked copies of Qt's inline reference counting.
    target_compile_options(chicane_qt_locks PRIVATE -fno-sanitize=thread -O2)
    target_link_libraries(chicane_qt_locks PUBLIC Qt6::Core)
    target_compile_definitions(chicane_qt_locks INTERFACE CHICANE_THREAD_SANITIZER)

    file(READ ${source} text)
    string(REGEX MATCHALL "_ZN[A-Za-z0-9]+" symbols "${text}")
    list(TRANSFORM symbols PREPEND LINKER:--wrap=)
    target_link_options(chicane_qt_locks INTERFACE ${symbols})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})

    foreach(program chicane chicane-tests)
        target_link_libraries(${program} PRIVATE chicane_qt_locks)
    endforeach()
endfunction()
cmake_language(DEFER CALL chicane_show_qt_locks)
