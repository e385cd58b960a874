foreach(name translate draw loop)
    add_executable(${name}_bench EXCLUDE_FROM_ALL ${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE test_support)
endforeach()
