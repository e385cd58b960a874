noiselab_tests(service .)
target_compile_options(service_tests PRIVATE -O0)
