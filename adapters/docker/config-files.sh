# shellcheck shell=bash
# The awk functions of ../web/includes.sh, for a container's files. `docker cp` needs no program in the container, and
# works while it is stopped. Its archive is only listed and piped, so no file or link of it comes to be on the host.

source ../web/includes.sh
source ./containers.sh

# Sets what the functions need. FOLDER is fetched whole, since most includes lie there.
# Usage: choose_files CONTAINER FOLDER
choose_files() {
    export FILES_OF=$1 FILES_FOLDER=$2 FILES_MOUNTS=''
    # In a stopped container, podman shows a mount only to one who asks for that very path, and one of a file not at all.
    is_up "$1" || FILES_MOUNTS=${ABOUT[$1,mounts]}
}

# shellcheck disable=SC2034 # For the readers of nginx's and PHP-FPM's files.
INCLUDE_FUNCTIONS='
function unread(file, reason) {
    print file, 0, "?", reason
}

function folder_of(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

# Fills box_type, box_link and box_text for a path and all below it. A line of a file comes after a space.
function fetch(path,    command, line, file, is_whole, mounts, i) {
    if (++fetches > 40) return
    for (file in box_type) if (index(file "/", path "/") == 1) delete box_type[file]
    command = "docker cp " shell_word(ENVIRON["FILES_OF"] ":" path) " - | head -c 8M | setpriv --reuid=65534 --regid=65534 --clear-groups "
    command = "{ " command "tar -xvv --numeric-owner --to-command=\047sed \"s/^/ /\"; echo\047 && echo whole; } 2>/dev/null"
    while ((command | getline line) > 0) {
        gsub(OFS, " ", line)
        if (line == "whole") is_whole = 1
        else if (line ~ /^ /) box_text[file, ++box_lines[file]] = substr(line, 2)
        else if (match(line, /^[^ ]+ +[^ ]+ +[^ ]+ +[^ ]+ +[^ ]+ /)) {
            file = substr(line, RLENGTH + 1)
            i = line ~ /^l/ ? index(file, " -> ") : line ~ /^h/ ? index(file, " link to ") : 0
            if (i) file = substr(file, 1, i - 1)
            sub(/^\/?[^\/]*/, "", file)
            sub(/\/$/, "", file)
            box_type[file = path file] = substr(line, 1, 1)
            box_lines[file] = 0
            if (box_type[file] == "l") box_link[file] = substr(line, index(line, " -> ") + 4)
        }
    }
    close(command)
    if (!is_whole) for (file in box_type) if (index(file "/", path "/") == 1) delete box_type[file]
    for (i = split(ENVIRON["FILES_MOUNTS"], mounts, "\""); i; i--) if (index(mounts[i], path "/") == 1) {
        fetch(mounts[i])
        if (!(mounts[i] in box_type)) box_type[mounts[i]] = "?"
    }
}

function is_absent(path) {
    return !(path in box_type) && folder_of(path) in box_type && box_type[folder_of(path)] == "d"
}

# Gives the path that links lead to, within the container.
function locate(path,    hops) {
    if (!fetches) fetch(ENVIRON["FILES_FOLDER"])
    while (hops++ < 8) {
        while (sub(/\/\.?\//, "/", path) || sub(/\/[^\/]+\/\.\.\//, "/", path));
        if (path in box_type ? box_type[path] == "h" : !is_absent(path)) fetch(path)
        if (!(path in box_type) || box_type[path] != "l") break
        path = box_link[path] ~ /^\// ? box_link[path] : folder_of(path) "/" box_link[path]
    }
    return path
}

function load(file, user, lines,    real, n) {
    real = locate(file)
    if (!(real in box_type) || box_type[real] != "-") {
        unread(file, file " could not be read in the container " ENVIRON["FILES_OF"])
        return 0
    }
    for (n = 1; n <= box_lines[real]; n++) lines[n] = box_text[real, n]
    return box_lines[real]
}

function include(pattern, user, folders,    folder, wanted, file, found, count, i) {
    if (nesting > 10 || ++includes > 2000) return unread(pattern, "the includes of " pattern " go too deep")
    if (pattern !~ /[*?[]/) found[++count] = pattern
    else if (is_absent(folder = locate(folder_of(pattern)))) return
    else if (!(folder in box_type) || box_type[folder] != "d") return unread(pattern, pattern " could not be read in the container " ENVIRON["FILES_OF"])
    else {
        wanted = substr(pattern, length(folder_of(pattern)) + 2)
        gsub(/[.+(){}|^$]/, "\\\\&", wanted)
        gsub(/\?/, ".", wanted)
        gsub(/\*/, ".*", wanted)
        for (file in box_type) {
            if (folder_of(file) != folder || box_type[file] == "d" || file ~ /\/\.[^\/]*$/) continue
            if (substr(file, length(folder) + 2) !~ "^" wanted "$") continue
            for (i = ++count; i > 1 && found[i - 1] > file; i--) found[i] = found[i - 1]
            found[i] = file
        }
    }
    nesting++
    for (i = 1; i <= count; i++) read_file(found[i], user)
    nesting--
}
'
