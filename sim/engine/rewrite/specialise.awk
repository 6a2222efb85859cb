# Gives each clocked function a fast copy for the usual values of some signals, which the file `values` lists.
# The compiler then drops the tests and the delayed assignments of idle parts.
#
# A function checks the values on entry, and runs its original code if one is unusual. A copy takes a signal as a
# constant only up to the first statement that could change it. So a wrong list can cost speed, but never a result.

BEGIN {
    while ((getline < values) > 0) if (!/^#/) for (i = 2; i <= NF; i++) usual[$1] = usual[$1] " " $i
}

function leaf_of(signal) {
    sub(/.*(->|\.|__DOT__|__PVT__)/, "", signal)
    return signal
}

# The line, with constants for the listed signals that have not changed since the function began.
function with_constants(line,    result, before, signal, choices) {
    if (line ~ /while \(|\((vlSelf|vlSymsp)[,)]|\(&vlSymsp/) opaque = 1
    if (line ~ /VL_ASSIGN/) by_reference = 1
    result = ""
    while (!opaque && match(line, /(vlSelf->|vlSymsp->TOP[A-Za-z0-9_]*\.)[A-Za-z0-9_]+/)) {
        before = result substr(line, 1, RSTART - 1)
        signal = substr(line, RSTART, RLENGTH)
        line = substr(line, RSTART + RLENGTH)
        if (by_reference || (statement_begins && before ~ /^ *$/)) changed[signal] = 1
        result = before signal
        if (!(leaf_of(signal) in usual) || signal in changed || line ~ /^[[.]/) continue
        if (split(usual[leaf_of(signal)], choices) == 1) {
            if (!(signal in tested)) unusual = unusual " | (" signal " ^ " choices[1] "U)"
            tested[signal] = 1
            result = before "std::decay_t<decltype(" signal ")>{" choices[1] "U}"
        } else if (signal ~ /^vlSelf/ && (selector == "" || selector == signal)) {
            selector = signal
            result = before "selector"
        }
    }
    return result line
}

function rewritten(    copy, text, choices, count, i) {
    unusual = selector = ""
    opaque = by_reference = 0
    statement_begins = 1
    split("", changed)
    split("", tested)
    for (i = 1; i <= line_count; i++) {
        copy[i] = with_constants(lines[i])
        statement_begins = lines[i] ~ /[;{}] *$|\/\//
        if (statement_begins) by_reference = 0
    }
    if (name !~ /nba_sequent/ || unusual selector == "") return head "\n" body() "}\n"

    text = "template <IData selector> __attribute__((noinline)) static void " name "_usual(" type " vlSelf) {\n" \
        joined(copy, 1, line_count, "\n") "}\n" \
        "__attribute__((noinline)) static void " name "_any(" type " vlSelf) {\n" body() "}\n" \
        head "\n    auto* const vlSymsp VL_ATTR_UNUSED = vlSelf->vlSymsp;\n    if ((0" unusual ") == 0) {\n"
    count = split(selector == "" ? "0" : usual[leaf_of(selector)], choices)
    for (i = 1; i <= count; i++) {
        text = text "        if (" (selector == "" ? 0 : selector) " == " choices[i] ") return " name "_usual<" choices[i] ">(vlSelf);\n"
    }
    return text "    }\n    " name "_any(vlSelf);\n}\n"
}
