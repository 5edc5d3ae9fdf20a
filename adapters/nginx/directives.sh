# shellcheck shell=bash
# Reads nginx's configuration as a stream of directives.
#
# `nginx -T` is no use here: it needs root, creates missing logs, and prints nothing once the
# configuration is broken, which is when it is needed most.

source ../lib/base.sh
source ../web/includes.sh

# Prints the main file: the one that the unit names, or else the one that nginx was built with.
nginx_main_file() {
    local start is_stock=''
    start=${NGINX_START-$(systemctl show --property=ExecStart --value nginx.service)}
    # A distribution's own build need not be asked.
    [[ $start != *'path=/usr/sbin/nginx '* || -L /usr/sbin/nginx || ! -f /etc/nginx/nginx.conf ]] || is_stock=true
    if [[ $start =~ \ -c\ (/[^ ]+) || (! $is_stock && $(nginx -V 2>&1) =~ --conf-path=([^ ]+)) ]]; then
        echo "${BASH_REMATCH[1]}"
    else
        echo /etc/nginx/nginx.conf
    fi
}

# Prints FILE, LINE, the closing `;`, `{` or `}`, and the words of each directive, with includes
# followed. LINE is that of the first argument. The stream can hold secrets: never print it.
nginx_directives() {
    MAIN=$(nginx_main_file) run_awk "$INCLUDE_FUNCTIONS"'
    # Every site may include the same few files, so those that only root controls are parsed once.
    function read_file(file, user,    lines, count, n) {
        if (user != "" || !length_of[file] || stranger[file] != "") {
            count = load(file, user, lines)
            length_of[file] = 0
            parse(file, lines, count)
        }
        if (user == "") user = stranger[file]
        for (n = 1; n <= length_of[file]; n++) {
            if (included[file, n] == "") print directive[file, n]
            else include(included[file, n], user)
        }
    }

    function add(file, line, closing, words,    n) {
        directive[file, n = ++length_of[file]] = file OFS line OFS closing words
        included[file, n] = ""
        if (closing == ";" && index(words, OFS "include" OFS) == 1) included[file, n] = (substr(words, 10, 1) == "/" ? "" : folder) substr(words, 10)
    }

    function parse(file, lines, count,    text, n, i, c, quote, word, in_word, words, size, at, depth) {
        for (n = 1; n <= count; n++) {
            text = lines[n] " "
            if (quote == "" && text ~ /^[ \t]*(#|$)/) continue
            # Most lines are one plain directive, and need not be read by the character.
            if (quote words word == "" && !size && length(text) < 2000 && text ~ /^[ \t]*[a-z][^"\047\\#{};]*;[ \t\r]*$/) {
                sub(/[ \t\r]*;.*/, "", text)
                sub(/^[ \t]*/, " ", text)
                gsub(/[ \t\r]+/, OFS, text)
                add(file, n, ";", text)
                continue
            }
            for (i = 1; i <= length(text); i++) {
                c = substr(text, i, 1)
                if (c == "\\") {
                    c = substr(text, ++i, 1)
                    c = c ~ /["\047\\]/ ? c : c == "t" ? "\t" : "\\" c
                } else if (quote != "") {
                    if (c == quote) c = quote = ""
                } else if (!in_word && c == "#") {
                    break
                } else if (!in_word && c ~ /["\047]/) {
                    quote = c
                    c = ""
                } else if (c ~ /[ \t\r;]/ || (c == "{" && word !~ /\$$/) || (c == "}" && !in_word)) {
                    if (in_word && ++size <= 2) at = n
                    if (in_word && size < 2000) words = words OFS word
                    word = in_word = ""
                    if (c !~ /[;{}]/) continue
                    # Like nginx, let no file close a block that another has opened.
                    if ((depth += (c == "{") - (c == "}")) < 0) return
                    add(file, at, c, words)
                    words = size = ""
                    continue
                }
                if (length(word) < 4096) word = word c
                in_word = 1
            }
        }
        while (depth-- > 0) add(file, count, "}")
    }

    BEGIN {
        OFS = ENVIRON["FIELD"]
        folder = ENVIRON["MAIN"]
        sub(/[^\/]*$/, "", folder)
        reading[ENVIRON["MAIN"]] = 1
        read_file(ENVIRON["MAIN"])
    }'
}
