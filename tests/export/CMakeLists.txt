noiselab_tests(export .)
