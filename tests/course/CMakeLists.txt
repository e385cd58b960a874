noiselab_tests(course . noiselab_ui)
