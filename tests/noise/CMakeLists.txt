noiselab_tests(noise ${CMAKE_CURRENT_SOURCE_DIR} third_party::kissfft)

find_program(GLSLANG_PROGRAM glslangValidator REQUIRED)
target_compile_definitions(noise_tests PRIVATE GLSLANG_PROGRAM="${GLSLANG_PROGRAM}"
                           SHADER_FOLDER="${PROJECT_SOURCE_DIR}/shaders")

add_test(NAME noise_reference COMMAND ${PROJECT_SOURCE_DIR}/scripts/noise-reference --check)
