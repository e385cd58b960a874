noiselab_tests(stage .)
target_sources(stage_tests PRIVATE ../export/fixture.cpp)
