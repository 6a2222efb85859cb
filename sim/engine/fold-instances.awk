# Rewrites Verilator's C++ files in place, so that a function which repeats an earlier one just calls it.
#
# Verilator writes each slot's logic out again, with its temporaries numbered differently. Eight copies overflow
# the processor's instruction caches, and one copy runs nearly twice as fast. Two functions are folded only if they
# are the same text, apart from layout, those numbers, and the slot's number in an assertion's message.

# The line, with each temporary and label numbered in the order in which its function first uses it.
function renumbered(line,    result, name) {
    result = ""
    while (match(line, /__V(func|task|label|temp)[A-Za-z0-9_]*/)) {
        name = substr(line, RSTART, RLENGTH)
        if (!(name in numbers)) numbers[name] = ++count
        result = result substr(line, 1, RSTART - 1) "#" numbers[name] "#"
        line = substr(line, RSTART + RLENGTH)
    }
    return result line
}

function finish_file() {
    if (file != "") { printf "%s", kept > file; close(file) }
    kept = ""
}

FNR == 1 { finish_file(); file = FILENAME }

/Assertion failed in/ { gsub(/\[[0-9]+\]/, "[*]") }

/^VL_INLINE_OPT void .*\* vlSelf\) \{$/ {
    head = $0
    name = type = $3
    sub(/\(.*/, "", name)
    sub(/.*\(/, "", type)
    body = ""
    key = type
    count = 0
    split("", numbers)
    next
}

head != "" && $0 == "}" {
    if (key in first) body = "    void " first[key] "(" type ");\n    " first[key] "(vlSelf);\n"
    else first[key] = name
    kept = kept head "\n" body "}\n"
    head = ""
    next
}

head != "" {
    body = body $0 "\n"
    if (!/VL_DEBUG_IF/) { line = renumbered($0); gsub(/[ \t]/, "", line); key = key line }
    next
}

{ kept = kept $0 "\n" }

END { finish_file() }
