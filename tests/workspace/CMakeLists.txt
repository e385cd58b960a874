noiselab_tests(workspace . noiselab_ui)
target_compile_definitions(workspace_tests PRIVATE STATE_SAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/state-version-1.json")
