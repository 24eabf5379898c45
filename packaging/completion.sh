# shellcheck shell=bash
# Bash completion for plyboard. It reads the program's own help, so it is never out of date.

_plyboard() {
    local program=$1 word=$2 previous=$3 names command choices
    names=$("$program" --help | sed -n 's/^  \([a-z][a-z-]*\( [a-z][a-z-]*\)\{0,1\}\)  .*/\1/p')
    command=$(grep -Fx -e "${COMP_WORDS[1]}" -e "${COMP_WORDS[*]:1:2}" <<<"$names")

    if ((COMP_CWORD == 1)); then
        choices="$(cut -d' ' -f1 <<<"$names" | uniq) --help --version"
    elif ((COMP_CWORD == 2)) && [[ $command != "$previous" ]]; then
        choices=$(awk -v group="$previous" '$1 == group { print $2 }' <<<"$names")
    elif [[ $previous == --variant ]]; then
        choices=$("$program" perft --variant '?' 1 2>&1 | grep -o 'choose from.*' | grep -oE '\w+[,;]')
        choices=${choices//[,;]/}
    elif [[ $word == -* && $command ]]; then
        # shellcheck disable=SC2086 # a command may be two words
        choices=$("$program" $command --help | sed -n 's/^  \(--[a-z0-9-]*\).*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _plyboard plyboard
