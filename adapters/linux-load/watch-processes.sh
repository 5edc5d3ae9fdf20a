#!/bin/bash
# Watches the host's processes for a second, and groups them by program, user and site. A command line may hold
# secrets, so only a program's name leaves the host.
source ../web/site-roots.sh

SITE_ROOTS=$(site_roots) || true
export SITE_ROOTS

# The connection that runs this script, with all that it runs, is no load of the host's own.
own=$$
while read -r _ name _ parent _ <"/proc/$own/stat" && [[ $name != '(sshd'* ]] && ((parent > 1)); do own=$parent; done

counters() {
    local uptime
    read -r uptime _ </proc/uptime
    echo "clock $uptime"
    grep -sH '' /proc/[0-9]*/{stat,schedstat,statm} || true
    grep -sHE '^(read|write)_bytes' /proc/[0-9]*/io || true
}

limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null) || true
{
    counters
    sleep 1
    counters
    grep -HE '^(MemTotal|MemAvailable|SwapTotal|SwapFree):' /proc/meminfo
    grep -sH '^some' /proc/pressure/{cpu,io} || true
    find /proc/[0-9]*/{cwd,exe} -maxdepth 0 -printf '%p:%l\0' 2>/dev/null | tr '\n\0' '?\n' || true
    ps -eo pid=,user:32=,args= -ww | cut -c -600 | sed 's/^ */ps /'
} | OWN=$own LIMIT=$limit CPUS=$(nproc) TICKS=$(getconf CLK_TCK) PAGE=$(getconf PAGESIZE) run_awk "$WHOSE"'
function role(pid,    text) {
    text = " " tolower(command[pid]) " "
    if (name[pid] ~ /^(php-fpm|lsphp)/) return "php"
    if (name[pid] ~ /^(nginx|apache2|httpd|litespeed|lighttpd|varnishd|cache-main)/) return "web"
    if (name[pid] ~ /^(mariadbd|mysqld)/) return "database"
    if (name[pid] ~ /^(redis|valkey)-server|^memcached/) return "cache"
    if (name[pid] ~ /^(php[0-9.]*|wp|wp-cli.*|curl|wget)$/ && text ~ /wp-cron\.php| cron event run| action-scheduler run/) return "runner"
    if (name[pid] ~ /^(php[0-9.]*|wp|wp-cli.*|python.*)$/ && text ~ /[ \/_-](import|export|search-replace|migrat)/) return "import"
    if (name[pid] ~ /^(mysql|mariadb)$/ && command[parent[pid]] ~ /import|restore|\.sql/) return "import"
    if (name[pid] ~ /dump|backup|^(tar|gzip|pigz|bzip2|xz|zstd|zip|7z.?|rsync|rclone|borg|restic|duplicity|dd|cp)$/) return "archive"
    return "other"
}

function is_own(pid,    depth) {
    for (; pid > 1 && depth < 50; depth++) { if (pid == ENVIRON["OWN"]) return 1; pid = parent[pid] }
}

# The script that an interpreter runs, or nothing.
function script(pid,    words, count, i) {
    if (name[pid] !~ /^(php[0-9.]*|python[0-9.]*|perl|ruby|node|(ba|da)?sh)$/) return ""
    count = split(command[pid], words, " ")
    for (i = 2; i <= count && words[i] !~ /^-[rce]$/; i++) {
        if (words[i] ~ /^[A-Za-z0-9_.\/-]+$/ && words[i] ~ /^[^-].*[.\/]/) return words[i] ~ /^\// ? words[i] : folder[pid] "/" words[i]
    }
    return ""
}

function site(pid,    words, i, word, found) {
    for (i = split(command[pid], words, " "); i > 1; i--) {
        word = words[i]
        sub(/^--(path|url)=/, "", word)
        if (word ~ /^\// && (found = site_at(word)) != "") return found
        sub(/^https?:\/\//, "", word)
        sub(/[:\/].*/, "", word)
        if (word in name_root) return site_at(name_root[word])
    }
    return (found = site_at(folder[pid])) != "" ? found : site_of(user[pid])
}

function add(key, pid) {
    members[key]++
    cpu[key] += (ticks[2, pid] - ticks[1, pid]) / ENVIRON["TICKS"] / seconds
    if (state[pid] == "R") wait[key] += (queued[2, pid] - queued[1, pid]) / 1e9 / seconds
    memory[key] += private[pid]
    io[key] += (moved[2, pid] - moved[1, pid]) / seconds
}

function use(key) {
    return sprintf("\"processes\":%d,\"cpu\":%.2f,\"demand\":%.2f,\"memory\":%s,\"io\":%s", members[key], \
        cpu[key] / cpus, (cpu[key] + wait[key]) / cpus, whole(memory[key]), whole(io[key] > 0 ? io[key] : 0))
}

$1 == "clock" { clock[++round] = $2; next }
$1 == "ps" { user[$2] = $3; text = $0; sub(/^ps +[0-9]+ +[^ ]+ +/, "", text); command[$2] = text; next }
/^\/proc\/meminfo/ { split($1, words, ":"); total[words[2]] = $2 * 1024; next }
/^\/proc\/pressure/ { stall[$1 ~ /cpu/ ? "cpu" : "io"] = substr($2, 7) / 100; next }
{ split($0, path, /[\/:]/); pid = path[3]; text = substr($0, index($0, ":") + 1) }
path[4] == "stat" && match(text, /\(.*\) /) {
    name[pid] = substr(text, RSTART + 1, RLENGTH - 3)
    split(substr(text, RSTART + RLENGTH), stat, " ")
    state[pid] = stat[1]; parent[pid] = stat[2]; nice[pid] = stat[17]
    ticks[round, pid] = stat[12] + stat[13]
    age[pid] = clock[round] - stat[20] / ENVIRON["TICKS"]
    blocked[pid] += stat[1] == "D"
}
path[4] == "schedstat" { queued[round, pid] = $2 }
path[4] == "statm" { private[pid] = ($2 - $3) * ENVIRON["PAGE"] }
path[4] == "io" { moved[round, pid] += $2 }
path[4] == "cwd" { folder[pid] = text }
path[4] == "exe" { program[pid] = text }

END {
    seconds = clock[2] - clock[1]
    cpus = ENVIRON["CPUS"]
    limit = ENVIRON["LIMIT"] + 0
    for (pid in command) {
        if (!((2, pid) in ticks) || program[pid] == "" || is_own(pid)) continue
        kind = role(pid); whose = site(pid); file = script(pid); shown = file != "" ? file : name[pid]
        sub(/.*\//, "", shown)
        if (file == "") file = program[pid]
        # An upgrade leaves the deleted programs of the system running too.
        astray = file ~ /^\/(tmp|var\/tmp|dev\/shm|memfd:)|\/uploads\// || (file ~ / \(deleted\)$/ && file !~ /^\/(usr|opt|s?bin|lib)\//)
        key = kind SUBSEP (kind == "runner" ? "" : shown) SUBSEP user[pid] SUBSEP whose SUBSEP astray
        if (!(key in members) || age[pid] > oldest[key]) {
            oldest[key] = age[pid]
            about[key] = sprintf("\"name\":%s,\"role\":\"%s\",\"user\":%s,\"site\":%s,\"pid\":%d,\"parent\":%s,\"nice\":%d,\"astray\":%s", \
                json(substr(shown, 1, 60)), kind, json(user[pid]), json(whose), pid, json(name[parent[pid]]), nice[pid], \
                json(astray && user[pid] in has_site ? substr(file, 1, 200) : ""))
        }
        if (!(key in members) || age[pid] < newest[key]) newest[key] = age[pid]
        always[key] = astray || kind ~ /^(runner|import|archive|database)$/
        stuck[key] += blocked[pid] / 2
        add(key, pid); add("all", pid)
        if (whose != "") { add("site " whose, pid); sites[whose] }
        if (whose != "" && kind ~ /^(php|web)$/) add("serving " whose, pid)
        if (split(command[pid], words, " ") == 3 && words[2] == "pool" && private[pid] > worker[words[3]]) worker[words[3]] = private[pid]
    }
    if (limit && limit < total["MemTotal"]) { total["MemTotal"] = limit; total["MemAvailable"] = limit > memory["all"] ? limit - memory["all"] : 0 }
    printf "{\"cpus\":%d,\"cpu\":%.2f,\"demand\":%.2f,\"io_stall\":%.2f}\n", cpus, cpu["all"] / cpus, (cpu["all"] + wait["all"]) / cpus, stall["io"]
    printf "{\"memory\":%s,\"available\":%s,\"swapped\":%s}\n", whole(total["MemTotal"]), whole(total["MemAvailable"]), whole(total["SwapTotal"] - total["SwapFree"])
    for (key in about) {
        if (!always[key] && cpu[key] + wait[key] < 0.05 && memory[key] < total["MemTotal"] / 50 && io[key] < 1e6) continue
        if (++listed > 200) { print "{\"unread\":\"only 200 groups of processes are listed\"}"; break }
        printf "{\"groups\":{%s,%s,\"blocked\":%.1f,\"oldest\":%d,\"newest\":%d}}\n", about[key], use(key), stuck[key], \
            (oldest[key] > 0 ? oldest[key] : 0), (newest[key] > 0 ? newest[key] : 0)
    }
    for (whose in sites) printf "{\"sites\":{\"name\":%s,%s,\"serving\":%.2f}}\n", json(whose), use("site " whose), (cpu["serving " whose] + wait["serving " whose]) / cpus
    for (pool in worker) printf "{\"pools\":{\"name\":%s,\"worker_memory\":%s}}\n", json(pool), whole(worker[pool])
}'
