-- Edits the open shader through Neovim's own client, and saves it. The test then reads the files.
local function wait(what, condition)
  assert(vim.wait(15000, condition, 10), 'waited in vain for ' .. what)
end

local function edit()
  local status
  local id = vim.lsp.start_client({
    cmd = { vim.env.NOISELAB, 'lsp', '--stdio', '--lang', 'en', '-D', 'EXTRA=1.0' },
    on_exit = function(code) status = code end,
  })
  vim.lsp.buf_attach_client(0, id)

  local function goTo(pattern) assert(vim.fn.search(pattern, 'w') > 0, 'no ' .. pattern) end
  local function ask(method, more)
    local parameters = vim.tbl_extend('force', vim.lsp.util.make_position_params(0, 'utf-16'), more or {})
    local answer = vim.lsp.buf_request_sync(0, 'textDocument/' .. method, parameters, 15000)[id]
    return assert(answer.result, method .. ': ' .. vim.inspect(answer))
  end

  wait('the error', function() return #vim.diagnostic.get(0) == 1 end)
  local problem = vim.diagnostic.get(0)[1]
  assert(vim.fn.getline(problem.lnum + 1):sub(problem.col + 1, problem.end_col) == 'perlinN', vim.inspect(problem))

  goTo([[perlinN\zs(]])
  local best = ask('completion').items[1]
  vim.lsp.util.apply_text_edits({ best.textEdit, best.additionalTextEdits[1] }, vim.fn.bufnr(), 'utf-16')
  wait('the error to go', function() return #vim.diagnostic.get(0) == 0 end)

  goTo('gl_FragCoord')
  assert(ask('signatureHelp').signatures[1].label:find('perlinNoise'))
  goTo([[2\.5]])
  local here = vim.lsp.util.make_position_params(0, 'utf-16').position
  local actions = ask('codeAction', { range = { start = here, ['end'] = here }, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(actions[1].edit, 'utf-16')

  goTo('gain')
  assert(ask('hover').contents.value:find('const float gain = 0.5', 1, true))
  assert(vim.uri_to_fname(ask('definition').uri):find('my 噪声/part.glsl', 1, true))
  assert(#ask('references', { context = { includeDeclaration = true } }) == 2)
  assert(#ask('documentSymbol') == 2)
  vim.lsp.util.apply_workspace_edit(ask('rename', { newName = 'level' }), 'utf-16')
  vim.cmd('silent wall')

  vim.lsp.stop_client(id)
  wait('the server to end', function() return status ~= nil end)
  assert(status == 0, 'the server ended with ' .. status)
end

local ok, failure = pcall(edit)
io.stderr:write(ok and '' or failure .. '\n')
vim.cmd(ok and 'qall!' or 'cquit')
