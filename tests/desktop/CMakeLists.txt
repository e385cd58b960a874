# A private X server and the means to use it as a person would, for the window's tests and benchmarks.
add_library(test_desktop STATIC desktop.cpp place_file.cpp selection.cpp)
target_link_libraries(test_desktop PUBLIC test_support PRIVATE third_party::xtest)
# In every build: unoptimised and under a sanitizer, screenshots take most of a core from the program.
target_compile_options(test_desktop PRIVATE -O2)
