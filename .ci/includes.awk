# For .ci/includes. The first file is the table of names, and the others are the sources.

# The table.
NR == FNR {
    if (/^#/ || NF == 0) next
    if ($2 == "brings:") {
        for (i = 3; i <= NF; ++i) includes[$1] = includes[$1] " " $i
    } else {
        sub(/:$/, "", $1)
        for (i = 2; i <= NF; ++i) headersOf[$i] = headersOf[$i] " " $1
    }
    next
}

FNR == 1 {
    files[++fileCount] = FILENAME
    isOurs[FILENAME] = 1
}

/^#include [<"]/ {
    split($0, parts, /[<">]/)
    includes[FILENAME] = includes[FILENAME] " " parts[2]
}

# Notes the first line on which the file uses each name.
{
    code = $0
    sub(/(^| )\/\/.*/, "", code)
    while (match(code, /std::[A-Za-z0-9_]+/)) {
        name = substr(code, RSTART + 5, RLENGTH - 5)
        code = substr(code, RSTART + RLENGTH)
        if ((FILENAME, name) in lineOf) continue
        lineOf[FILENAME, name] = FNR
        namesIn[FILENAME] = namesIn[FILENAME] " " name
    }
}

# The project's file that an #include in `file` means, or else the name as it is. Awk's locals follow the parameters.
function resolve(header, file,    folder) {
    folder = file
    sub(/[^\/]*$/, "", folder)
    if ((folder header) in isOurs) return folder header
    if (("src/" header) in isOurs) return "src/" header
    if (("include/" header) in isOurs) return "include/" header
    return header
}

# Adds the file to `reached`, with all that it includes.
function reach(file,    headers, count, i) {
    if (file in reached) return
    reached[file] = 1
    count = split(includes[file], headers)
    for (i = 1; i <= count; ++i) reach(resolve(headers[i], file))
}

function check(file, name,    headers, count, i, remedy) {
    count = split(headersOf[name], headers)
    for (i = 1; i <= count; ++i)
        if (headers[i] in reached) return
    remedy = count > 0 ? "#include <" headers[1] ">" : "a place in .ci/standard-names.txt"
    print file ":" lineOf[file, name] ": std::" name " needs " remedy
    hasFailed = 1
}

END {
    for (f = 1; f <= fileCount; ++f) {
        delete reached
        reach(files[f])
        nameCount = split(namesIn[files[f]], names)
        for (n = 1; n <= nameCount; ++n) check(files[f], names[n])
    }
    exit hasFailed
}
