# shellcheck shell=bash
# Groups errors by their signature. An entry is TIME, WRITER (nginx, apache or php), SCOPE and TEXT, and
# may go on in records that start with `+`. SCOPE is `own` for a log that only this site writes, `shared`,
# or `server` for the web server's main log.

source ../lib/awk.sh
source ../lib/signatures.sh
source ./php-messages.sh

# Visitors write the end of a web server's line, so a message is known only by its start, and that end is cut off.
WEB_MESSAGES='
function sort_web(text) {
    if (text ~ /^(worker process [0-9]+ exited on signal|AH0005[12]: child pid [0-9]+ exit signal)/) {
        error["kind"] = "web-crash"
        error["number"] = part_of(text, "signal [0-9]+", 7, 0) part_of(text, "\\([0-9]+\\)", 1, 1)
    } else if (text ~ /^[0-9]+ worker_connections are not enough/) {
        limit("worker_connections")
    } else if (text ~ /^([a-z0-9]+\(\) ("[^"]*" )?failed \(24: |\(24\))/) {
        limit("open files")
    } else if (text ~ /^AH0(0161|0286|0484|3490): /) {
        limit("MaxRequestWorkers")
    } else if (text ~ /^\/[^:]*\/\.htaccess(:[0-9]+)?: /) {
        error["kind"] = "htaccess"
        error["file"] = part_of(text, "^[^:]*", 0, 0)
    } else if (text ~ /^AH00124: /) {
        error["kind"] = "htaccess"
        sub(/\. Use .*/, "", text)
    } else if (text ~ /^([a-z]+\(\) "[^"]*" failed|"[^"]*" is forbidden) \(13: |^\(13\) AH00(035|132|529): /) {
        error["kind"] = "denied"
    } else if (text ~ /^([a-z]+\(\) (to )?"[^"]*" failed \(28: |\(28\))/) {
        error["kind"] = "no-space"
    } else if (text ~ /^([a-z]+\(\) "[^"]*" failed \(20?: |"[^"]*" is not found|AH00128: |script \047|Primary script unknown)/) {
        return
    } else {
        error["kind"] = "web"
    }
    error["text"] = signature(text)
}

function limit(name) {
    error["kind"] = "web-limit"
    error["symbol"] = name
}
'

# Prints the entries on standard input as items of `errors`, if they are the site's. NAMES and ROOTS, one to
# a line, tell its entries in a shared log from its neighbours'.
group_errors() {
    run_awk "$SIGNATURE$PHP_MESSAGES$WEB_MESSAGES"'
    function is_own(text, block,    i) {
        if (scope == "own") return 1
        for (i in roots) if (roots[i] != "" && index(text, roots[i] "/")) return 1
        return block != "" && block in names
    }

    # A flooded log says the same thing many thousands of times, and sorting a message is slow.
    function count_php(message,    gist) {
        gist = message
        gsub(/[0-9]+/, "", gist)
        if (gist in group_of) return sight(group_of[gist])
        split("", error)
        sort_php(message)
        message = keep()
        if (++gists <= 2000) group_of[gist] = message
    }

    function sight(key) {
        if (!(key in first)) return
        times[key]++
        if (at < first[key]) first[key] = at
        if (at > last[key]) last[key] = at
    }

    # Gives the key of its group.
    function keep(    key, field) {
        if (!("kind" in error)) return
        key = error["text"]
        gsub(/[0-9]+/, "", key)
        key = key SUBSEP error["file"] SUBSEP error["table"]
        if (!(key in times)) {
            # Warnings must not crowd out the errors that end a request.
            rank = error["fatal"] || error["kind"] !~ /^(web|warning|notice)$/ ? 1 : error["kind"] == "notice" ? 3 : 2
            if (++groups[rank] > 25) { more = more || rank == 1; return }
            order[rank, groups[rank]] = key
            first[key] = last[key] = at
            error["fatal"] = error["fatal"] ? "true" : "false"
            for (field = 1; field in shown; field++) if (error[shown[field]] != "")
                about[key] = about[key] json(shown[field]) ":" json(substr(error[shown[field]], 1, 300)) ","
        }
        sight(key)
        return key
    }

    function finish(    block, messages, count, i) {
        if (entry == "") return
        if (writer == "nginx") {
            block = tolower(part_of(entry, ", server: [^,]*", 10, 0))
            if (sub(/^FastCGI sent in stderr: "/, "", entry)) sub(/" while reading .*/, "", entry)
            else sub(/, client: .*/, "", entry)
        } else if (writer == "apache") {
            sub(/, referer:? .*/, "", entry)
            if (sub(/^AH01071: Got error \047/, "", entry)) sub(/(\\n)?\047$/, "", entry)
            else if (entry ~ /^(PHP |WordPress database error )/) entry = "PHP message: " entry
        } else {
            entry = "PHP message: " entry
        }
        count = entry ~ /^PHP message: / ? split(entry, messages, /(; |\\n| )?PHP message: /) : 0
        for (i = 2; i <= count; i++) if (scope != "server" && is_own(messages[i], block)) count_php(messages[i])
        split("", error)
        if (!count) sort_web(entry)
        if (!count && (error["kind"] ~ /^web-/ || (scope != "server" && is_own(entry, block))) && error["kind"] != "") keep()
        entry = ""
    }

    BEGIN {
        FS = ENVIRON["FIELD"]
        split(ENVIRON["ROOTS"], roots, "\n")
        for (i = split(ENVIRON["NAMES"], words, " "); i; i--) names[words[i]]
        split("kind fatal text file line part component other symbol extension table number", shown, " ")
    }
    $1 == "+" { if (length(entry) < 6000) entry = entry " " $2; next }
    { finish(); at = $1; writer = $2; scope = $3; entry = substr($4, 1, 6000) }

    END {
        finish()
        for (rank = 1; rank <= 3; rank++) for (i = 1; (rank, i) in order; i++) {
            key = order[rank, i]
            printf "{\"errors\":{%s\"count\":%d,\"first\":%s,\"at\":%s}}\n", about[key], times[key], first[key], last[key]
        }
        if (more) print "{\"unread\":\"the logs have more than 25 kinds of grave error\"}"
    }'
}
