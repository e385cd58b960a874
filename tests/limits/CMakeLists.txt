noiselab_tests(limits . third_party::zlib third_party::json)
target_compile_options(limits_tests PRIVATE -O0)
target_compile_definitions(limits_tests PRIVATE PICTURE_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/../fuzz/seeds/picture")
