noiselab_tests(inspect . third_party::json)
