file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(window_bench ${sources})
target_link_libraries(window_bench PRIVATE test_desktop)
add_dependencies(window_bench noiselab)
