# Completion for bash. The words come from wuplay's own help; otherwise file names are offered.
# shellcheck shell=bash

_wuplay_section() {
    "$1" --help | sed -n "/^$2:/,/^\$/s/^  \([a-z]*\) .*/\1/p"
}

_wuplay() {
    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} commands words=
    commands=$(_wuplay_section "$1" Commands)
    if [[ $word == -* ]]; then
        grep -qxF -- "$command" <<<"$commands" || command=play
        words="--help $("$1" "$command" --help | grep -o '^  --[a-z]*')"
        ((COMP_CWORD > 1)) || words+=" --version"
    elif ((COMP_CWORD == 1)); then
        words=$commands
    elif ((COMP_CWORD == 2)) && [[ $command == new || $command == art ]]; then
        words=$(_wuplay_section "$1" Games)
    elif [[ $3 == --* ]]; then
        words=$("$1" --help | sed -n "s/^  --${3//[^a-z]/} NAME.*: //p" | tr -d ,.)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _wuplay wuplay
