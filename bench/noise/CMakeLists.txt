add_executable(noise_bench main.cpp stopwatch.cpp workloads.cpp)
target_link_libraries(noise_bench PRIVATE test_support)
target_compile_definitions(noise_bench PRIVATE SHADER_FOLDER="${PROJECT_SOURCE_DIR}/shaders")
