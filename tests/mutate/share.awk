# read_slang writes a copy of a module for each instance. Given those in RTLIL, this prints the Yosys commands
# that leave one of each kind, so that a mutation reaches every instance, as an edit to the source would.

$1 == "module" { modules[++count] = name = $2; next }
$1 == "attribute" { next }
$1 == "cell" && $2 ~ /^\\/ { children[name] = children[name] " " $2; $2 = "" }
{ body[name] = body[name] $0 "\n" }

function first_alike(module,    key, parts, n, i) {
    if (!(module in alike)) {
        key = body[module]
        n = split(children[module], parts, " ")
        for (i = 1; i <= n; i++) key = key first_alike(parts[i])
        if (!(key in first)) first[key] = module
        alike[module] = first[key]
    }
    return alike[module]
}

END {
    for (m = 1; m <= count; m++) {
        if (first_alike(modules[m]) != modules[m]) print "chtype -map", modules[m], alike[modules[m]]
    }
}
