# shellcheck shell=bash
# Follows a visitor's request for each domain, from the port where it enters to the block that runs PHP.
#
# It reads these records, from each server's blocks.sh:
#   block SERVER FILE NAMES LISTENERS ROOT HANDLER TARGETS HOST PHP_USER ERROR_LOG ACCESS_LOG FORMAT INHERITS LOG_NAME GAP
#         ERROR_FORMAT
#   pass  UPSTREAM FILE LINE WRITTEN      of the block before it
#   param NAME VALUE                      likewise
#   unread, foreign or worker, then SERVER and what ./vhosts.sh describes
# A listener is ADDRESS,PORT,TLS,DEFAULT. The HANDLER `proxy` sends requests on to TARGETS under the name
# HOST. INHERITS is 1 if the access log is not the block's own. GAP says why a part of it was not read.

source ../lib/sockets.sh
source ../lib/awk.sh

# Usage: route_blocks STATES     such as " nginx=running apache=idle"
route_blocks() {
    # They matter only for a server that is not running beside one that is.
    [[ $1 != *=running* || $1 != *=@(stopped|idle)* ]] || load_listeners
    STATES=$1 HOST_NAME=${HOSTNAME,,} OWN=$OWN_ADDRESSES OPEN=$LISTENERS run_awk '
    BEGIN { FS = OFS = ENVIRON["FIELD"] }

    $1 == "unread" { if (!is($2, "idle")) { print $1, $3; partial[$2] = 1 }; next }
    $1 == "pass" { passes[blocks] = passes[blocks] substr($0, 5) OFS server[blocks] "\n"; print "upstream", server[blocks], $2; next }
    $1 == "param" { params[blocks] = params[blocks] substr($0, 6) "\n"; next }
    $1 != "block" { print; next }
    {
        server[b = ++blocks] = $2; file[b] = $3; names[b] = $4; root[b] = $6; handler[b] = $7; targets[b] = $8; host[b] = $9
        user[b] = $10; errors[b] = $11; access[b] = $12; format[b] = $13; inherits[b] = $14; log_name[b] = $15; gap[b] = $16
        error_format[b] = $17
        if (root[b] ~ /.\/$/) sub(/\/+$/, "", root[b])
        runs_php[b] = $7 != "" && $7 != "proxy" && root[b] ~ /^\/[^$]*$/
        for (n = split($5, list, " "); n; n--) add_listener(list[n])
        if (gap[b] != "" && $7 == "" && !is($2, "idle")) print "unread", gap[b]
    }

    function is(name, state) { return index(ENVIRON["STATES"], " " name "=" state) }

    function add_listener(text,    part, key, name, count, i) {
        if (split(text, part, ",") < 2) return
        if (part[1] == "0.0.0.0") part[1] = "*"
        if (part[1] == "localhost") part[1] = "127.0.0.1"
        # A stopped server has lost the ports that a running one holds.
        if (!is(server[b], "running") && index(ENVIRON["STATES"], "=running") && index(ENVIRON["OPEN"], "\n127.0.0.1:" part[2] "\n")) return
        key = server[b] SUBSEP part[1] SUBSEP part[2]
        if (!(key in fallback)) socket[++sockets] = key
        if (!(key in fallback) || part[4] == 1) fallback[key] = b
        if (part[3] == 1) tls[key] = 1
        on[b] = on[b] OFS key
        count = split(names[b], name, " ")
        for (i = 1; i <= count; i++) {
            if (sub(/^\./, "", name[i])) name[++count] = "*." name[i]
            if (!((key, name[i]) in named)) named[key, name[i]] = b
        }
    }

    # The block that takes a name on a socket: by that name, by the longest wildcard, or by default.
    function route(key, name) {
        if ((key, name) in named) return named[key, name]
        while (sub(/^[^.]*\./, "", name)) if ((key, "*." name) in named) return named[key, "*." name]
        return fallback[key]
    }

    function has_name(b, name) { return index(" " names[b] " ", " " name " ") || index(" " names[b] " ", " ." name " ") }

    # A block with no name of its own goes by www under its wildcard, or by the name of the host.
    function domain_of(b,    name, count, i, key, k) {
        count = split(names[b], name, " ")
        for (i = 1; i <= count; i++) {
            sub(/^\./, "", name[i])
            if (name[i] !~ /^[a-z0-9][a-z0-9._-]*$/) continue
            for (k = split(on[b], key, OFS); k > 1; k--) if (route(key[k], name[i]) == b) return name[i]
        }
        for (i = 1; i <= count; i++) if (name[i] ~ /^\*\.[a-z0-9._-]+$/) return "www" substr(name[i], 2)
        return ENVIRON["HOST_NAME"]
    }

    # The block that runs PHP for a request that has reached block b, if there is one on this host.
    function behind(b, name,    hops, list, address, port, key, i) {
        for (; handler[b] == "proxy" && hops < 3; hops++) {
            split(targets[b], list, " ")
            address = port = list[1]
            sub(/:[0-9]+$/, "", address)
            sub(/.*:/, "", port)
            key = address
            gsub(/[][]/, "", key)
            if (key !~ /^(localhost$|127\.|unix:)/ && !index(ENVIRON["OWN"], " " key " ")) return 0
            if (address == "localhost") address = "127.0.0.1"
            if (host[b] !~ /\$/) { name = tolower(host[b]); sub(/:[0-9]+$/, "", name) }
            for (i = 0; i < 4; i++) if ((key = (i % 2 ? "nginx" : "apache") SUBSEP (i < 2 ? address : "*") SUBSEP port) in fallback) break
            # A port that neither server has may be a cache, such as Varnish, or a mistake.
            b = i < 4 ? route(key, name) : inner[name]
        }
        return runs_php[b] ? b : 0
    }

    function is_public(text) { return index(text OFS, SUBSEP 80 OFS) || index(text OFS, SUBSEP 443 OFS) }

    function consider(key, name,    entry, back, part, score, is_named) {
        back = behind(entry = route(key, name), name)
        if (!back || (name != domain[entry] && name != domain[back])) return
        if (name != domain[back] && has_name(back, name) && route(key, domain[back]) == entry) return
        is_named = has_name(entry, name) || has_name(back, name)
        if (!is_named && name != domain[back]) return
        split(key, part, SUBSEP)
        # A front that names the domain is the way in that was meant, and after it one that names none.
        score = 1 + 64 * is_named + is_public(key) * (16 + 32 * has_name(entry, name) + 8 * (domain[entry] == ENVIRON["HOST_NAME"]))
        score += 4 * (key in tls) + 2 * (entry != back) + (part[2] !~ /^\[/)
        if (entry != back) fronted[back] = 1
        if (score > best[name] + 0) { best[name] = score; entry_of[name] = entry; back_of[name] = back; key_of[name] = key }
    }

    function is_shared(b, own,    i) {
        for (i = 1; i <= writers[access[b]]; i++) if (!index(" " own " ", " " writer[access[b], i] " ")) return "true"
        return inherits[b] && partial[server[b]] ? "true" : "false"
    }

    function print_each(kind, name, text,    line, count, i) {
        count = split(text, line, "\n")
        for (i = 1; i < count; i++) print kind, name line[i]
    }

    function print_vhost(name, entry, b, key,    part, address, own, list, count, i, logs) {
        if (entry == b && fronted[b] && !is_public(key)) return
        split(key, part, SUBSEP)
        address = part[2] == "[::]" ? "[::1]" : part[2]
        # Blocks that name 127.0.0.1, such as a status page, take all that comes to that address.
        if (address == "*") address = (part[1], "127.0.0.1", part[3]) in fallback ? "127.0.0.2" : "127.0.0.1"
        own = names[b]
        count = entry == b ? 0 : split(names[entry], list, " ")
        for (i = 1; i <= count; i++) if (!has_name(b, list[i]) && behind(entry, list[i]) == b) own = own " " list[i]
        logs = access[entry] ~ /^(\/|syslog:server=unix)/ && access[entry] != "/dev/null" ? entry : b
        print "vhost", name, root[b], trim(own), file[b], server[b], (entry == b ? "" : server[entry]), (key in tls ? "https" : "http"), \
            address, part[3], handler[b], user[b], targets[b], errors[b], (entry == b ? "" : errors[entry]), access[logs], server[logs], \
            format[logs], is_shared(logs, name " " own), log_name[b], (entry == b ? "" : log_name[entry]), error_format[b], \
            (gap[b] != "" ? gap[b] : gap[entry])
        print_each("param", name, params[b])
        site_of[b] = name
    }

    END {
        for (b = 1; b <= blocks; b++) {
            if (on[b] == "") continue
            name = domain[b] = domain_of(b)
            if (!listed[name]++) domains[++domain_count] = name
            if (!is(server[b], "idle") && !writes[access[b], name]++) writer[access[b], ++writers[access[b]]] = name
            if (runs_php[b] && !is_public(on[b])) for (n = split(names[b], list, " "); n; n--) inner[list[n]] = b
        }
        for (s = 1; s <= sockets; s++) if (!is(substr(socket[s], 1, index(socket[s], SUBSEP) - 1), "idle"))
            for (d = 1; d <= domain_count; d++) consider(socket[s], domains[d])
        for (d = 1; d <= domain_count; d++) if (best[name = domains[d]]) print_vhost(name, entry_of[name], back_of[name], key_of[name])
        for (b = 1; b <= blocks; b++) if (on[b] != "") print_each("pass", b in site_of ? site_of[b] : domain[b], passes[b])
    }'
}
