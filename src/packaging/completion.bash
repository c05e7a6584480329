# Bash completion for mark1. The program itself is asked for its commands, options and names.

_mark1() {
    local program=$1 word=$2 before=$3 commands command=() choices=
    commands=$("$program" --help | sed -n 's/^  mark1 \([a-z]\+\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=("${COMP_WORDS[1]}")
    fi
    if [[ $word == -* ]]; then
        choices=$("$program" "${command[@]}" --help | sed -n 's/^  \(-h \[ \)\?\(--[a-z.-]*\).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        choices=$commands
    elif [[ $before == lesson || $before == experiment ]]; then
        choices=$("$program" "$before" --list)
    elif [[ $before == train || $before == sweep || $before == --set || $before == --test ]]; then
        choices="bars letters shapes doodles digits"
    elif [[ $before == --* ]]; then
        choices=$("$program" "${command[@]}" --help | grep -F -- "  $before " |
            awk '$2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _mark1 mark1
