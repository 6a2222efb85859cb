# shellcheck shell=bash
# Completion for wf16. Commands, options and their choices come from its own help; anything else is a file.
_wf16() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 help choices
    if [ "$COMP_CWORD" -eq 1 ]; then
        choices=$("$program" --help | awk '/^  [a-z]/ { print $1 }')
    else
        help=$("$program" "${COMP_WORDS[1]}" --help 2> /dev/null)
        choices=$(awk -v word="$word" -v previous="$previous" '
            word ~ /^-/ && $1 ~ /^--/ { print $1 }
            $1 == previous && gsub(/\|/, " ", $2) { print $2 }' <<< "$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _wf16 wf16
