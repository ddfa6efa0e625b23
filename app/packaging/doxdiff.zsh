#compdef doxdiff
# Commands, options and their values come from the program's own help, so that they stay current.

local program=$words[1] previous=$words[CURRENT-1] subcommand=diff
local -a subcommands
subcommands=(${(f)"$($program --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')"})
(( ${subcommands[(Ie)$words[2]]} )) && subcommand=$words[2]

if [[ $PREFIX == -* ]]; then
  compadd -- $($program $subcommand --help | grep -oE -- '--[a-z-]+')
elif [[ $previous == (--format|--color) ]]; then
  compadd -- $($program $subcommand --help | sed -n "s/^  $previous .*{\(.*\)}.*/\1/p" | tr , ' ')
elif [[ $previous == --fail-on ]]; then
  compadd -- any breaking $($program explain | cut -d ' ' -f 1)
elif [[ $previous == explain ]]; then
  compadd -- macros $($program explain | cut -d ' ' -f 1)
else
  (( CURRENT == 2 )) && compadd -a subcommands
  _files
fi
