# Completion for bash. The program knows its own words; src/cli/completion.hpp says how it answers.
_noiselab() {
    local cur prev words cword answer
    _init_completion -n =: || return
    mapfile -t answer < <("${1/#\~\//$HOME/}" --complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null)
    # Bash replaces only what follows the last =.
    cur=${cur##*=}
    case ${answer[0]-} in
    files) _filedir ;;
    folders) _filedir -d ;;
    esac
    answer=("${answer[@]:1}")
    COMPREPLY+=("${answer[@]%%$'\t'*}")
}
complete -F _noiselab noiselab
