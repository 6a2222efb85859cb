# Makes a function that repeats an earlier one just call it.
#
# Verilator writes each slot's logic out again, with its temporaries numbered differently. Eight copies overflow
# the processor's instruction caches, and one copy runs nearly twice as fast. Two functions are folded only if they
# are the same text, apart from layout, those numbers, and the slot's number in an assertion's message.

# The line, with each temporary and label numbered in the order in which its function first uses it.
function renumbered(line,    result, word) {
    result = ""
    while (match(line, /__V(func|task|label|temp)[A-Za-z0-9_]*/)) {
        word = substr(line, RSTART, RLENGTH)
        if (!(word in numbers)) numbers[word] = ++count
        result = result substr(line, 1, RSTART - 1) "#" numbers[word] "#"
        line = substr(line, RSTART + RLENGTH)
    }
    return result line
}

function rewritten(    key, plain, i) {
    count = 0
    split("", numbers)
    for (i = 1; i <= line_count; i++) {
        if (lines[i] ~ /Assertion failed in/) gsub(/\[[0-9]+\]/, "[*]", lines[i])
        plain[i] = lines[i] ~ /VL_DEBUG_IF/ ? "" : renumbered(lines[i])
        gsub(/[ \t]/, "", plain[i])
    }
    key = type joined(plain, 1, line_count, "")
    if (key in first) return head "\n    void " first[key] "(" type ");\n    " first[key] "(vlSelf);\n}\n"
    first[key] = name
    return head "\n" body() "}\n"
}
