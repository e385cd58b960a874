file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC noiselab_output noiselab_lesson third_party::gtest
                      PRIVATE third_party::png)

# Makes the program NAME_tests from every .cpp in FOLDER. Further arguments are libraries.
function(noiselab_tests name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
    add_dependencies(${name}_tests noiselab)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    # Tests read English messages, whatever language the machine speaks.
    set_tests_properties(${name} PROPERTIES
                         ENVIRONMENT_MODIFICATION "LANG=set:C.UTF-8;LC_ALL=unset:;LC_MESSAGES=unset:;LANGUAGE=unset:")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
