# Rewrites Verilator's C++ files in place, a function at a time. The script that follows this one defines
# rewritten(), which returns the new text of the function `name`, from `head`, `type` and `lines[1..line_count]`.

function body(    text, i) {
    for (i = 1; i <= line_count; i++) text = text lines[i] "\n"
    return text
}

function finish_file() {
    if (file != "") { printf "%s", kept > file; close(file) }
    kept = ""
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

head != "" && $0 == "}" { kept = kept rewritten(); head = ""; next }
head != "" { lines[++line_count] = $0; next }
{ kept = kept $0 "\n" }

END { finish_file() }
