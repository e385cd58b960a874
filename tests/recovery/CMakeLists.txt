add_library(faulty_driver MODULE driver/faulty_driver.cpp)
target_link_libraries(faulty_driver PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(faulty_driver PRIVATE $<TARGET_PROPERTY:third_party::glad,INTERFACE_INCLUDE_DIRECTORIES>)
add_dependencies(faulty_driver glad)
# It stands for code that is not ours, and is loaded before any sanitizer.
target_compile_options(faulty_driver PRIVATE -fno-sanitize=all)
target_link_options(faulty_driver PRIVATE -fno-sanitize=all)

noiselab_tests(recovery . test_desktop noiselab_workspace)
target_compile_definitions(recovery_tests PRIVATE FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>")
add_dependencies(recovery_tests faulty_driver)
