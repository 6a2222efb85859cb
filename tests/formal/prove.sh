#!/bin/bash
# prove.sh YOSYS FOLDER NAME RTL...: runs one line of proofs.txt. Proves its assertions for all time, reaches each of
# its covers from reset, and then plants each of its faults and finds a run that breaks the assertion named.
set -euo pipefail
yosys=$1 folder=$2 name=$3 rtl=("${@:4}")
here=$(dirname "$0")
seconds=${FORMAL_SECONDS:-600}
log=$folder/log
mkdir -p "$folder"
: > "$log"

fail() {
    echo "$name: $1; see $log" >&2
    exit 1
}

# The lines of a table that begin with a word, without it.
rows() { sed -n "s/^$1  *//p" "$here/$2"; }

for tool in z3 python3; do
    command -v $tool > /dev/null || { echo "The proofs need $tool: scripts/setup.sh signoff installs it" >&2 && exit 2; }
done

read -r bench method parameters < <(rows "$name" proofs.txt)

# elaborate COMMANDS RTL...
elaborate() {
    "$yosys" -q -p "read_slang --top ${bench}_proof $parameters ${*:2} $(echo "$here"/*.sv); async2sync; chformal -lower;
        $1" >> "$log" 2>&1 || fail 'the bench does not elaborate'
}

to_gates="opt_clean; memory_collect; memory_map; techmap; dffunmap; setundef -zero; aigmap; opt_clean;
    write_aiger -zinit $folder/gates.aig"

# solve COMMANDS PATTERN: whether ABC says PATTERN of the gates.
solve() {
    timeout "$seconds" "$yosys-abc" -c "read $folder/gates.aig; strash; $1" > "$folder/abc.log" 2>&1 || true
    cat "$folder/abc.log" >> "$log"
    grep -Eq "$2" "$folder/abc.log"
}

smtbmc() {
    timeout "$seconds" "$yosys-smtbmc" -s z3 --unroll --noprogress --dump-vcd "$folder/failure.vcd" "$@" \
        "$folder/words.smt2" >> "$log"
}

prove() {
    if [ "$method" = words ]; then
        elaborate "chformal -cover -remove; opt_expr -keepdc; opt_merge; opt_clean; memory_collect; dffunmap;
            write_smt2 -wires $folder/words.smt2" "${rtl[@]}"
        smtbmc -t 3 && smtbmc -i -t 2
    else
        elaborate "chformal -cover -remove; $to_gates" "${rtl[@]}"
        if [ "$method" = gates ]; then
            solve 'bmc3 -F 3' 'No output asserted in 3 frames' && solve 'orpos; ind -F 3' 'Networks are equivalent'
        else
            solve pdr 'Property proved'
        fi
    fi
}

# Whether some run from reset breaks every assertion in the gates: a long one by chance, or a short one by search.
breaks_all() {
    local all='solved +([0-9]+) out of +\1 outputs'
    solve 'sim3 -a -W 2 -F 12000 -R 1' "$all" || solve 'bmc3 -a -F 40' "$all"
}

prove || fail 'NOT PROVED'

elaborate "chformal -assert -remove; tee -q -o $folder/covers select -count t:\$cover; techmap -map $here/covers.v;
    $to_gates" "${rtl[@]}"
breaks_all || fail 'a cover is never reached'
read -r covers _ < "$folder/covers"

faults=0
while IFS=$'\t' read -r assertion file right wrong; do
    original=$(printf '%s\n' "${rtl[@]}" | grep "/$file\$")
    text=$(< "$original")
    [[ $text == *"$right"* ]] || fail "$file no longer has '$right'"
    printf '%s\n' "${text/"$right"/"$wrong"}" > "$folder/$file"
    elaborate "select -assert-count 1 t:\$assert c:*$assertion %i; chformal -remove t:* c:*$assertion %d; $to_gates" \
        "${rtl[@]/#"$original"/"$folder/$file"}"
    breaks_all || fail "'$wrong' does not break $assertion"
    faults=$((faults + 1))
done < <(rows "$name" faults.txt | sed 's/  *@ /\t/g')
[ "$faults" -gt 0 ] || fail 'it has no planted fault'

echo "$name: proved; $covers covers reached; $faults planted faults found"
