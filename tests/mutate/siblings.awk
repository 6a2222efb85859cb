# read_slang writes a copy of a module for each instance. Copies with the same cells in the same order are siblings.
# Given the design in RTLIL, this prints a selection of one of each kind. Given also the mutations drawn from those, it
# prints each, under the switch `mutant_LINE`, for every sibling whose cell is as wide, as an edit would reach them all.

NR == FNR {
    if ($1 == "module") module = substr($2, 2)
    else if ($1 == "attribute") source = $2 == "\\src" ? $3 : source
    else if ($1 == "parameter" && $2 ~ /WIDTH$/) widths[module, cells[module]] = widths[module, cells[module]] $0
    else if ($1 == "cell") {
        sub(/^\\/, "", $3)
        cell_at[module, place_of[module, $3] = ++cells[module]] = $3
        if ($2 ~ /^\$/) kind = kind $2 source
    } else if (/^end/) {
        if (!(kind in number_of)) number_of[kind] = ++kinds
        kind_of[last[number_of[kind]] = module] = number_of[kind]
        siblings[number_of[kind]] = siblings[number_of[kind]] " " module
        kind = source = ""
    }
    next
}

$4 != "-module" || $6 != "-cell" { exit 1 }

{
    place = place_of[drawn = $5, $7]
    count = split(siblings[kind_of[drawn]], each, " ")
    $1 = "mutate -ctrl mutant_" FNR " 1 1"
    for (i = 1; i <= count; i++) {
        $5 = each[i]
        $7 = cell_at[each[i], place]
        if (widths[each[i], place] == widths[drawn, place]) print
    }
}

END {
    if (ARGC == 2) print "select -none"
    for (k = 1; ARGC == 2 && k <= kinds; k++) print "select -add", last[k]
}
