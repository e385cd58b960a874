option(NOISELAB_FUZZ "Build the libFuzzer target. Needs Clang, and a build folder of its own" OFF)
if(NOT NOISELAB_FUZZ)
    return()
endif()

add_executable(shader_fuzzer shader_fuzzer.cpp)
target_include_directories(shader_fuzzer PRIVATE ..)
target_link_libraries(shader_fuzzer PRIVATE noiselab_sketch)
target_link_options(shader_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
foreach(target shader_fuzzer noiselab_base noiselab_image noiselab_glsl noiselab_sketch)
    target_compile_options(${target} PRIVATE -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
                           -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
endforeach()
