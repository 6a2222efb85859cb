# Prints each survivor and the rates, and fails below the target. Each input follows an assignment to `input`.

function option(name,    i) {
    for (i = NF; i > 0; i--) if ($i == name) return $(i + 1)
}

function rate(title, left_out,    percent) {
    percent = 100 * killed / (mutants - left_out)
    printf "%s: %d of %d, %.1f%%\n", title, killed, mutants - left_out, percent
    return percent
}

/^(#|$)/ { next }

input == "survivors" {
    split($0, part, / +@ /)
    verdict[part[1]] = part[2]
    reason[part[1]] = part[3]
}

input == "kills" && $NF != "restless" { dead[$1] }

input == "mutants" && ++mutants in dead { killed++; next }

input == "mutants" {
    place = option("-src") != "" ? option("-src") : option("-module")
    sub(/\.[0-9].*|\$.*/, "", place)
    sub(/.*\//, "", place)
    name = place " " option("-cell") " " option("-port") "[" option("-portbit") "] " option("-mode")
    kind = name in verdict ? verdict[name] : "unexplained"
    count[kind]++
    printf "mutant %d, %s: %s. %s\n", mutants, name, kind, reason[name]
}

END {
    printf "Survivors: %d equivalent, %d allowed by the specification, %d missed, %d unexplained\n",
        count["equivalent"], count["allowed"], count["missed"], count["unexplained"]
    rate("Killed, of all", 0)
    exit rate("Killed, of those not equivalent (target 95%)", count["equivalent"]) < 95
}
