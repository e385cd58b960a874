add_executable(trace_bench EXCLUDE_FROM_ALL main.cpp rig.cpp removal.cpp)
target_link_libraries(trace_bench PRIVATE test_support)
