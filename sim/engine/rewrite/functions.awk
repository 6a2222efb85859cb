# Rewrites Verilator's C++ files in place, a function at a time. The script that follows this one defines
# rewritten(), which returns the new text of the function `name`, from `head`, `type` and `lines[1..line_count]`.

# By halves, since appending a line at a time takes minutes on a large core.
function joined(parts, from, to, after,    middle) {
    if (from >= to) return from == to ? parts[from] after : ""
    middle = int((from + to) / 2)
    return joined(parts, from, middle, after) joined(parts, middle + 1, to, after)
}

function body() {
    return joined(lines, 1, line_count, "\n")
}

function finish_file() {
    if (file != "") { printf "%s", joined(kept, 1, kept_count, "") > file; close(file) }
    kept_count = 0
}

FNR == 1 { finish_file(); file = FILENAME }

/^VL_INLINE_OPT void .*\* vlSelf\) \{$/ {
    head = $0
    name = type = $3
    sub(/\(.*/, "", name)
    sub(/.*\(/, "", type)
    line_count = 0
    next
}

head != "" && $0 == "}" { kept[++kept_count] = rewritten(); head = ""; next }
head != "" { lines[++line_count] = $0; next }
{ kept[++kept_count] = $0 "\n" }

END { finish_file() }
