noiselab_tests(lsp . noiselab_lsp third_party::json)
find_program(NEOVIM_PROGRAM nvim REQUIRED)
target_compile_definitions(lsp_tests PRIVATE NEOVIM_PROGRAM="${NEOVIM_PROGRAM}"
                           NEOVIM_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/edit_in_neovim.lua")
target_compile_options(lsp_tests PRIVATE -O0)
