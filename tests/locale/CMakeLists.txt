noiselab_tests(locale .)
target_compile_definitions(locale_tests PRIVATE SHIPPED_ASSETS="${PROJECT_SOURCE_DIR}/assets")

add_test(NAME catalogue COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-catalogue)
add_test(NAME catalogue_faults COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/faults ${PROJECT_SOURCE_DIR}/scripts/check-catalogue)
