add_executable(chicane-bench)
chicane_sources(chicane-bench bench)
target_link_libraries(chicane-bench PRIVATE chicane_window)
