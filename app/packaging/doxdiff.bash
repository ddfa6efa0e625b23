# shellcheck shell=bash
# Commands, options and their values come from the program's own help, so that they stay current.
_doxdiff() {
  local program=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local commands command=diff words=
  commands=$("$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')
  grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands" && command=${COMP_WORDS[1]}

  if [[ $current == -* ]]; then
    words=$("$program" "$command" --help | grep -oE -- '--[a-z-]+' | sort -u)
  elif [[ $previous == --format || $previous == --color ]]; then
    words=$("$program" "$command" --help | sed -n "s/^  $previous .*{\(.*\)}.*/\1/p" | tr , ' ')
  elif [[ $previous == --fail-on ]]; then
    words="any breaking $("$program" explain | cut -d ' ' -f 1)"
  elif [[ $previous == explain ]]; then
    words="macros $("$program" explain | cut -d ' ' -f 1)"
  elif ((COMP_CWORD == 1)); then
    words="$commands $(compgen -f -- "$current")"
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -o filenames -F _doxdiff doxdiff
