noiselab_tests(trace . third_party::json)
