# Judges what was measured, prints the totals and the holes, and writes the page that `html` names.
# Each input follows an assignment to `input`: exclusions, bins, hits, rtl, model or toggles.

function add(kind, name, count) {
    if (!((kind, name) in hits)) order[kind, ++items[kind]] = name
    hits[kind, name] += count
}

function add_bins(pattern,    before, after, choices, n, i) {
    if (!match(pattern, /\{[^}]*\}/)) return add("bins", pattern, 0)
    before = substr(pattern, 1, RSTART - 1)
    after = substr(pattern, RSTART + RLENGTH)
    n = split(substr(pattern, RSTART + 1, RLENGTH - 2), choices, ",")
    for (i = 1; i <= n; i++) add_bins(before choices[i] after)
}

function point_field(key) {
    return match($0, "\001" key "\002[^\001']*") ? substr($0, RSTART + length(key) + 2, RLENGTH - length(key) - 2) : ""
}

function source(file, line,    text) {
    if (!(file in length_of)) {
        files[++file_count] = file
        while ((getline text < file) > 0) text_of[file, ++length_of[file]] = text
    }
    return text_of[file, line]
}

function escaped(text) {
    gsub(/&/, "\\&amp;", text)
    gsub(/</, "\\&lt;", text)
    return text
}

function complain(text) {
    print text
    page["holes"] = page["holes"] "<li>" escaped(text) "\n"
}

# The number of the exclusion that covers a line, or 0.
function exclusion_of(file, text,    e) {
    for (e = 1; e <= exclusions; e++) {
        if (index(file, excluded_file[e]) && index(text, excluded_text[e])) return used[e] = e
    }
    return 0
}

# Likewise for a bit, whose exclusion is the end of its signal's name, and FROM-TO or FROM-TO of EACH.
function exclusion_of_bit(name,    e, at, span, bit) {
    split(name, at, /[][]/)
    for (e = 1; e <= exclusions; e++) {
        split(excluded_text[e], span, /[- ]/)
        bit = span[3] == "of" ? at[2] % span[4] : at[2] + 0
        if (at[1] ~ ("(^|[.])" excluded_file[e] "$") && bit >= span[1] + 0 && bit <= span[2] + 0) return used[e] = e
    }
    return 0
}

function judge_lines(kind,    i, name, at, text, state) {
    for (i = 1; i <= items[kind]; i++) {
        split(name = order[kind, i], at, ":")
        text = source(at[1], at[2])
        gsub(/  +/, " ", text)
        state = hits[kind, name] ? "hit" : exclusion_of(at[1], text) ? "excluded" : "missed"
        total[kind, state]++
        if (state != "hit" || !((at[1], at[2]) in colour)) colour[at[1], at[2]] = state
        sub(/^ */, "", text)
        if (state == "missed") complain("never run: " name ": " text)
    }
}

function judge_names(kind,    i, name, state) {
    for (i = 1; i <= items[kind]; i++) {
        state = hits[kind, name = order[kind, i]] ? "hit" : kind == "toggles" && exclusion_of_bit(name) ? "excluded" : "missed"
        total[kind, state]++
        if (kind == "bins" || state != "hit") page[kind] = page[kind] "<div class=" state ">" escaped(name) "</div>\n"
        if (kind == "bins" && state == "missed") complain("never hit: " name)
    }
}

function conclude(kind, title, target,    counted, percent, text) {
    counted = total[kind, "hit"] + total[kind, "missed"]
    percent = counted ? 100 * total[kind, "hit"] / counted : 0
    text = sprintf("%s: %d of %d, %.1f%% (target %d%%), %d excluded", title, total[kind, "hit"], counted, percent,
        target, total[kind, "excluded"])
    print text
    page["totals"] = page["totals"] "<li class=" (percent < target ? "missed" : "hit") ">" text "\n"
    failed += percent < target
}

function write_page(    e, f, line, file) {
    print "<!doctype html><meta charset=utf-8><title>WF16 coverage</title><style>body{font:15px sans-serif;margin:2em}" \
        ".hit{background:#dfd}.missed{background:#fcc}.excluded{background:#ffb}.list{columns:28em}</style>" > html
    print "<h1>WF16 coverage</h1><ul>" page["totals"] "</ul><ul>" page["holes"] "</ul><h2>Exclusions</h2><dl>" > html
    for (e = 1; e <= exclusions; e++) {
        print "<dt>" excluded_file[e] ": <code>" escaped(excluded_text[e]) "</code><dd>" escaped(reason[e]) > html
    }
    print "</dl><h2>Sources</h2>" > html
    for (f = 1; f <= file_count; f++) {
        print "<details><summary>" (file = files[f]) "</summary><pre>" > html
        for (line = 1; line <= length_of[file]; line++) {
            printf "<span class='%s'>%4d  %s</span>\n", colour[file, line], line, escaped(text_of[file, line]) > html
        }
        print "</pre></details>" > html
    }
    print "<h2>Functional bins</h2><div class=list>" page["bins"] "</div>" > html
    print "<h2>Bits that did not both rise and fall</h2><div class=list>" page["toggles"] "</div>" > html
}

/^(#|$)/ { next }

input == "exclusions" {
    split($0, part, / +@ /)
    excluded_file[++exclusions] = part[1]
    excluded_text[exclusions] = part[2]
    reason[exclusions] = part[3]
}

input == "bins" { add_bins($0) }

input == "hits" {
    if (("bins", $0) in hits) add("bins", $0, 1)
    else if (/^[a-z-]+: [A-Za-z]+ to /) { complain("not in the list: " $0); failed++ }
}

input == "rtl" { add("rtl", point_field("f") ":" point_field("l") ":" point_field("n") ":" point_field("o"), $NF) }

input == "model" {
    split($0, part, ":")
    if (part[3] == "Source") model_file = part[4]
    else if (part[1] ~ /^ *([0-9]+\*?|#+)$/) add("model", model_file ":" (part[2] + 0), part[1] + 0)
}

input == "toggles" { add("toggles", $1 "[" $2 "]", $3) }

END {
    judge_lines("rtl")
    judge_lines("model")
    judge_names("bins")
    judge_names("toggles")
    for (e = 1; e <= exclusions; e++) {
        if (!(e in used)) { complain("needless exclusion: " excluded_file[e] ": " excluded_text[e]); failed++ }
    }
    conclude("rtl", "RTL blocks and branches", 100)
    conclude("bins", "Functional bins", 100)
    conclude("toggles", "Toggles", 95)
    conclude("model", "Lines of the model", 100)
    write_page()
    print "The report is " html
    exit failed != 0
}
