# Given the headers of a board's fast core and of its traced one, writes the C++ statements that copy each
# variable which both have from `from` to `to`, their symbol tables.

FNR == 1 {
    traced = FILENAME ~ /_traced\/[^\/]*$/
    module = FILENAME
    sub(/.*\/V[^_]*(_traced)?_/, "", module)
    sub(/\.h$/, "", module)
    section = ""
}

/^ *\/\/ [A-Z ]+$/ { section = $0 }

section ~ /MODULE INSTANCE STATE/ && NF == 2 && /;$/ {
    class = $1
    sub(/^V[^_]*(_traced)?_/, "", class)
    sub(/;$/, "", $2)
    classes[traced, $2] = class
    if (traced) instances[++instance_count] = $2
}

section ~ /DESIGN SPECIFIC STATE/ && /;$/ && !/^ *};$/ && !/VlTriggerVec/ {
    name = $NF
    sub(/^VL_[A-Z0-9]*\(/, "", name)
    sub(/[,;].*/, "", name)
    # Verilator's own variables are its scheduler's, but for those that stand in for a port.
    if (name ~ /^__V/ && name !~ /^__Vcell/) next
    has[traced, module, name] = 1
    if (traced) members[module, ++member_count[module]] = name
}

END {
    for (i = 1; i <= instance_count; i++) {
        instance = instances[i]
        class = classes[1, instance]
        for (j = 1; j <= member_count[class]; j++) {
            name = members[class, j]
            if ((0, classes[0, instance], name) in has) printf "to->%s.%s = from->%s.%s;\n", instance, name, instance, name
        }
    }
}
