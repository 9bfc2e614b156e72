# Copy the manual page's template, with the output of `cuda-config --help=all` for its line @OPTIONS@.

function roff(text) {
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    return "\\&" text
}

function describe(line, gap) {
    if (line ~ /^[^ ]/) {
        print ".SS " substr(line, 1, length(line) - 1)
    } else if (line ~ /^   /) {
        sub(/^ +/, "", line)
        print roff(line)
    } else if (line != "") {
        gap = match(substr(line, 3), /  +/)
        print ".TP\n\\fB" roff(gap ? substr(line, 3, gap - 1) : substr(line, 3)) "\\fR"
        if (gap)
            print roff(substr(line, 2 + gap + RLENGTH))
    }
}

$0 == "@OPTIONS@" {
    while ((getline line < help) > 0)
        describe(line)
    next
}

{
    gsub(/@VERSION@/, version)
    print
}
