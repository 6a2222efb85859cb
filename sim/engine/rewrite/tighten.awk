# Moves each half of a delayed assignment next to the logic that needs it.
#
# Verilator copies registers at the start of a clock, and copies them back at its end. In between, the compiler has
# to keep them all on the stack. A statement passes only statements that name none of the variables it could affect.

# Splits the body into statements[1..count], each with its variables as " a b ".
function split_statements(    i, line, rest, word) {
    count = 0
    for (i = 1; i <= line_count; i++) {
        line = lines[i]
        if (count == 0 || line ~ /^    [^ }]/ && lines[i - 1] ~ /[;}] *$|\/\//) {
            statements[++count] = ""
            variables[count] = " "
        }
        statements[count] = statements[count] line "\n"
        if (line ~ /\(vlSelf[,)]/) barrier = 1
        for (rest = line; match(rest, /[A-Za-z0-9_]+/); rest = substr(rest, RSTART + RLENGTH)) {
            word = substr(rest, RSTART, RLENGTH)
            if (word ~ /^([0-9]|TOP|vlS(elf|ymsp)$|[IQ]Data$|if$)/ || index(variables[count], " " word " ")) continue
            variables[count] = variables[count] word " "
        }
    }
}

function shares(k, words, word_count,    w) {
    for (w = 1; w <= word_count; w++) if (index(variables[k], " " words[w] " ")) return 1
    return 0
}

# Moves statement k by `step`, until it meets one with which it shares a variable.
function slide(k, step,    text, named, words, word_count) {
    text = statements[k]
    named = variables[k]
    word_count = split(named, words, " ")
    for (; k + step > first && k + step <= count && !shares(k + step, words, word_count); k += step) {
        statements[k] = statements[k + step]
        variables[k] = variables[k + step]
    }
    statements[k] = text
    variables[k] = named
}

function rewritten(    k) {
    barrier = first = 0
    split_statements()
    for (k = 1; k <= count; k++) if (statements[k] ~ /^    \/\/ Body/) first = k
    if (first && !barrier) {
        for (k = count; k > first; k--) if (statements[k] ~ /^    __Vdly[^;{]*;\n$/) slide(k, 1)
        for (k = first + 1; k <= count; k++) if (statements[k] ~ /^    (if \(__Vdlyvset|vlSelf->[^;{]*= __Vdly__[^ ;]*;\n$)/) slide(k, -1)
    }
    return head "\n" joined(statements, 1, count, "") "}\n"
}
