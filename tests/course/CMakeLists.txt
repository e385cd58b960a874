noiselab_tests(course . noiselab_ui third_party::json)
