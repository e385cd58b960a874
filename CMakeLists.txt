cmake_minimum_required(VERSION 3.22)
project(noiselab VERSION 0.1.0 DESCRIPTION "Learn, tweak and export procedural noise" LANGUAGES C CXX)

option(NOISELAB_TESTS "Build the tests and benchmarks" ON)
option(NOISELAB_WERROR "Treat warnings as errors" OFF)
option(NOISELAB_UNITY "Compile each folder as one unit, which makes a first build several times faster" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ${NOISELAB_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# In a build, every program sits beside share/, where it finds the shaders and fonts.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Assertions stay on: they guard our own bugs, and cost nothing that a benchmark shows.
set(CMAKE_CXX_FLAGS_RELEASE -O2)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    $<$<BOOL:${NOISELAB_WERROR}>:-Werror>)
# A release does not name the folder that it was built in.
add_compile_options($<$<CONFIG:Release>:-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=>)

foreach(folder shaders assets)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/${folder} SYMBOLIC)
endforeach()

add_subdirectory(src)
add_subdirectory(packaging)
if(NOISELAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
