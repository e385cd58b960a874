noiselab_tests(workspace . noiselab_ui)
