# shellcheck shell=bash
# awk functions that read a web server's files. A server may include files that a site's owner
# controls, so those are read with that user's rights, and within limits.
#
# They add two kinds of line to the stream of directives, FILE LINE MARK TEXT:
#   `?`  TEXT says what could not be read
#   `!`  the user TEXT can change or swap FILE

source ../lib/awk.sh

# shellcheck disable=SC2034 # For each server's reader.
INCLUDE_FUNCTIONS='
function unread(file, reason) {
    print file, 0, "?", reason
}

# Gives a line for each match: f and a file, d and a folder, or ? and a folder that may hide some.
function listing(pattern,    command, line, text, count, words) {
    if (pattern in listed) return listed[pattern]
    # Most includes name one file that only root controls, and one process can tell that.
    if (pattern !~ /[*?[\001-\037]/) {
        find_strangers(" " shell_word(pattern))
        if (is_plain_file[pattern] && stranger[pattern] == "") return listed[pattern] = "f" pattern "\n"
    }
    command = "IFS=; p=" shell_word(pattern) "; for d in ${p%/*}; do "
    command = command "while [ \"$d\" ] && ! [ -e \"$d\" ]; do d=${d%/*}; done; case $p in *[*?[]*) t=-r;; *) t=-x;; esac; "
    command = command "if [ -d \"$d\" ] && ! [ -x \"$d\" -a $t \"$d\" ]; then echo \"?\"; fi; done; "
    command = command "for f in $p; do case $f in *[[:cntrl:]]*) continue;; esac; if [ -d \"$f\" ]; then t=d; "
    command = command "elif [ -f \"$f\" ] || [ -L \"$f\" -a ! -e \"$f\" -a ! -O / ]; then t=f; else continue; fi; "
    command = command "printf \"$t%s\\n\" \"$f\"; done"
    while ((command | getline line) > 0 && ++count <= 5000) {
        text = text line "\n"
        if (line ~ /^f/ && length(words) < 60000) words = words " " shell_word(substr(line, 2))
    }
    close(command)
    if (words != "") find_strangers(words)
    return listed[pattern] = text (count > 5000 ? "?\n" : "")
}

# Sets stranger[FILE] to the first user but root who controls a part of its path, or to nothing. It
# stops at that part, because the name of any later one could forge a line.
function find_strangers(words,    command, line, part, file) {
    command = "namei -om --" words " 2>/dev/null"
    while ((command | getline line) > 0) {
        if (line ~ /^f: /) stranger[file = substr(line, 4)] = ""
        is_plain_file[file] = line ~ /^ +-[-r][-w]/
        if (line !~ /^ +[-dl][-r][-w][-xsS][-r][-w][-xsS][-r][-w][-xtT] /) continue
        split(line, part, " ")
        if (part[2] != "root") stranger[file] = part[2]
        else if (part[1] ~ /^[^l].......w[^t]/ || (part[1] ~ /^[^l]....w...[^t]/ && part[3] != "root")) stranger[file] = "nobody"
        if (stranger[file] != "") break
    }
    close(command)
}

# Fills `lines` and gives their number. `user` is the stranger whose file asks for this one, if any.
function load(file, user, lines,    command, text, status, count) {
    if (!(file in stranger)) find_strangers(" " shell_word(file))
    if (!(file in stranger)) fail("namei, of util-linux, is not installed")
    if (user == "") user = stranger[file]
    if (user == "") {
        while ((status = (getline text < file)) > 0) lines[++count] = text
        close(file)
    } else if ((spent[user] += 1000) < 3000000) {
        print file, 0, "!", user
        command = "u=" shell_word(user) "; set -- timeout 2 head -c 131072 -- " shell_word(file) "; [ ! -O / ] || "
        command = command "set -- setpriv --reuid=\"$u\" --regid=\"$(id -g -- \"$u\")\" --clear-groups \"$@\"; "
        command = command "\"$@\" 2>/dev/null; printf \"\\n$?\\n\""
        while ((command | getline text) > 0) {
            gsub(OFS, " ", text)
            spent[user] += length(lines[++count] = text) + 1
            status += length(text) + 1
        }
        close(command)
        if (lines[count] == 124) spent[user] += 3000000
        if (lines[count--] != "0" || status > 131072) status = -1
    } else status = -1
    if (status >= 0) return count + 0
    unread(file, user == "" ? "no permission to read " file : file " is too long, or not for user " user " to read")
    return 0
}

# Calls read_file(FILE, USER) for each match. Only Apache reads the files in a folder that matches.
function include(pattern, user, folders,    found, count, i, file) {
    if (user != "" && (spent[user] += 10000) >= 3000000) return unread(pattern, "user " user " includes too much")
    count = split(listing(pattern), found, "\n")
    for (i = 1; i < count; i++) {
        file = substr(found[i], 2)
        if (found[i] == "?") unread(pattern, "no permission to read " pattern)
        else if (nesting > 10 || reading[file]) unread(file, "the includes of " file " go too deep")
        else {
            reading[file] = ++nesting
            if (found[i] ~ /^f/) read_file(file, user)
            else if (folders) include(file (file ~ /\/$/ ? "*" : "/*"), user, folders)
            reading[file] = 0
            nesting--
        }
    }
}
'
