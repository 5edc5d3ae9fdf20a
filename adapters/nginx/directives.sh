# shellcheck shell=bash
# Reads nginx's configuration as a stream of directives.
#
# `nginx -T` is no use here: it needs root, creates missing logs, and prints nothing once the
# configuration is broken, which is when it is needed most.

source ../lib/base.sh
source ../lib/awk.sh

# Prints the main file: the one that the unit names, or else the one that nginx was built with.
nginx_main_file() {
    local start
    start=$(systemctl show --property=ExecStart --value nginx.service)
    if [[ $start =~ \ -c\ (/[^ ]+) || $(nginx -V 2>&1) =~ --conf-path=([^ ]+) ]]; then
        echo "${BASH_REMATCH[1]}"
    else
        echo /etc/nginx/nginx.conf
    fi
}

# Prints FILE, LINE, the closing `;`, `{` or `}`, and the words of each directive, with includes
# followed. LINE is that of the first argument. The stream can hold secrets: never print it.
nginx_directives() {
    MAIN=$(nginx_main_file) run_awk '
    function read_file(file, depth,    lines, count, status, text, n, i, c, quote, word, in_word, words, at) {
        if (depth > 10 || ++files_read > 50000) fail("the includes of " file " go too deep")
        while ((status = (getline text < file)) > 0) lines[++count] = text
        if (status < 0) fail("no permission to read " file)
        close(file)

        for (n = 1; n <= count; n++) {
            text = lines[n] " "
            if (quote == "" && text ~ /^[ \t]*#/) continue
            for (i = 1; i <= length(text); i++) {
                c = substr(text, i, 1)
                if (c == "\\") {
                    c = substr(text, ++i, 1)
                    word = word (c ~ /["\047\\]/ ? c : c == "t" ? "\t" : "\\" c)
                    in_word = 1
                } else if (quote != "") {
                    if (c == quote) quote = ""; else word = word c
                } else if (!in_word && c == "#") {
                    break
                } else if (!in_word && c ~ /["\047]/) {
                    quote = c
                    in_word = 1
                } else if (c ~ /[ \t\r;]/ || (c == "{" && word !~ /\$$/) || (c == "}" && !in_word)) {
                    if (in_word) {
                        if (index(substr(words, 2), OFS) == 0) at = n
                        words = words OFS word
                    }
                    word = ""
                    in_word = 0
                    if (c ~ /[;{}]/) {
                        end_directive(file, at, c, words, depth)
                        words = ""
                    }
                } else {
                    word = word c
                    in_word = 1
                }
            }
        }
    }

    function end_directive(file, line, ending, words, depth,    pattern, included, count, i) {
        if (index(words, OFS "include" OFS) != 1) {
            print file, line, ending words
            return
        }
        pattern = substr(words, 10)
        count = expand(pattern ~ /^\// ? pattern : folder pattern, included)
        for (i = 1; i <= count; i++) read_file(included[i], depth + 1)
    }

    BEGIN {
        OFS = ENVIRON["FIELD"]
        folder = ENVIRON["MAIN"]
        sub(/[^\/]*$/, "", folder)
        read_file(ENVIRON["MAIN"], 0)
    }'
}
