#compdef noiselab
# Completion for zsh. The program knows its own words; src/cli/completion.hpp says how it answers.
local -a answer choices
local missed=1
answer=("${(@f)$(${(Q)~words[1]} --complete "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)}")
choices=("${(@)${(@)answer[2,-1]%$'\t'}/$'\t'/:}")
compset -P '*='
_describe noiselab choices && missed=0
case $answer[1] in
files) _files && missed=0 ;;
folders) _files -/ && missed=0 ;;
esac
return missed
