foreach(name frames obj)
    add_executable(stage_${name}_bench EXCLUDE_FROM_ALL ${name}.cpp)
    target_link_libraries(stage_${name}_bench PRIVATE test_support)
endforeach()
