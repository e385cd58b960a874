noiselab_tests(port . test_desktop)
target_sources(port_tests PRIVATE ../export/fixture.cpp ../window/window_test.cpp)
set(three_folder ${CMAKE_CURRENT_BINARY_DIR}/npm)
target_compile_definitions(port_tests PRIVATE PORT_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
                                              THREE_FOLDER="${three_folder}/node_modules/three")

# The very version that exported pages load.
file(READ ${PROJECT_SOURCE_DIR}/assets/threejs/page.html page)
string(REGEX MATCH "three@[0-9.]+" three "${page}")
add_test(NAME three_from_npm COMMAND npm install --prefix ${three_folder} --prefer-offline --no-audit --no-fund
                                     --ignore-scripts --save-exact ${three})
set_tests_properties(three_from_npm PROPERTIES FIXTURES_SETUP three)
set_tests_properties(port PROPERTIES FIXTURES_REQUIRED three)
