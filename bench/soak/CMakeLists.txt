file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(soak_bench ${sources})
target_link_libraries(soak_bench PRIVATE test_support noiselab_workspace)
