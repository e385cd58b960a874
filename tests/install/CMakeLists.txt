noiselab_tests(install . test_desktop)
target_compile_definitions(install_tests PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                                 IS_RELEASE=$<CONFIG:Release>)
