# Completion for fish. The program knows its own words; src/cli/completion.hpp says how it answers.
function __noiselab_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l word (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex '^~/' $HOME/ -- $words[1])
    set -l answer ($program --complete $words[2..] "$word" 2>/dev/null)
    set -l before (string match --regex '^.*=' -- "$word")
    set -l value (string replace --regex '^.*=' '' -- "$word")
    switch "$answer[1]"
        case files
            set --append answer (__fish_complete_path "$value")
        case folders
            set --append answer (__fish_complete_directories "$value")
    end
    printf '%s\n' "$before"$answer[2..]
end
complete --command noiselab --no-files --arguments '(__noiselab_complete)'
