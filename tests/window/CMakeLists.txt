noiselab_tests(window . test_desktop)
