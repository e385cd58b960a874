foreach(name translate draw loop)
    add_executable(${name}_bench EXCLUDE_FROM_ALL ${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE test_support)
endforeach()

add_executable(syntax_facts EXCLUDE_FROM_ALL syntax_facts.cpp)
target_link_libraries(syntax_facts PRIVATE noiselab_sketch noiselab_os third_party::json)

add_executable(service_bench EXCLUDE_FROM_ALL service_bench.cpp)
target_link_libraries(service_bench PRIVATE noiselab_glsl noiselab_os)
