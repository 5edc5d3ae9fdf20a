#!/bin/bash
# Finds a site's backups, whichever tool made them, and reads the newest dump and archive through. Nothing is unpacked
# to the disk, and of the contents only the names of tables are kept.
# Usage: inspect-backups.sh DOMAIN
source ../wordpress-upkeep/query.sh
source ./unpack.sh

READ_SECONDS=20
SHAPE+=([table]=$SQL_NAME)

query_site "$1" 'foreach (rows("SHOW FULL TABLES WHERE Table_type = \x27BASE TABLE\x27") as $row) if (strpos($row[0], $given["prefix"]) === 0) answer("table", $row[0]);'
tables=${ANSWER[table]-} content=${SETTING[content]:-$CORE/wp-content}

shopt -s nullglob nocaseglob
places=(/*backup* /{var,srv,opt,mnt,root,home,data,var/www,var/lib,home/*,mnt/*}/*backup* /var/lib/psa/dumps
    "${REAL_ROOT%/*}"/*{backup,dump}* "$content"/{,uploads/}*{backup,updraft,backwpup,wpvivid,duplicator}*)
shopt -u nocaseglob

# Outside the site's own folders a file is the site's if its path has the site's name, or its database's, as a word.
backups=$({
    timeout 10 find "${places[@]}" /dev/null -maxdepth 5 -type f ! -name '*[[:cntrl:]]*' -regextype posix-extended \
        -iregex '.*(\.(sql|dump|tar|tgz|zip|wpress|daf)|-db)(\.(gz|bz2|xz|zst))?' -printf '%Ts %s %U %p\n' 2>/dev/null || true
} | sort -u | sort -nr | OWN=$REAL_ROOT$'\n'$content WORDS="$1 ${1#www.} ${SETTING[DB_NAME]} ${REAL_ROOT##*/} $OWNER" run_awk '
BEGIN { split(ENVIRON["OWN"], own, "\n"); count = split(tolower(ENVIRON["WORDS"]) " all-databases alldb all_databases", words, " ") }
{
    path = substr($0, length($1 $2 $3) + 4)
    found = index(path, own[1] "/") == 1 || index(path, own[2] "/") == 1
    for (i = 1; i <= count && !found; i++) {
        if (words[i] ~ /^(www-data|root|html|public|public_html|htdocs|httpdocs|web|www)$/ || !(at = index(tolower(path), words[i]))) continue
        found = substr(path, at - 1, 1) substr(path, at + length(words[i]), 1) !~ /[A-Za-z]/
    }
    if (found) print (path ~ /(\.sql|\.dump|-db)(\.[a-z0-9]+)?$/ ? "dump" : "archive"), $0
}')

# The file is opened as its owner, and what is in it is unpacked as nobody. Usage: unpacked OWNER PATH COMMAND
unpacked() {
    { read_backup "$1" "$2" || true; } |
        as_user nobody "$READ_SECONDS" sh -c "{ $(unpacker_of "$2") || echo 'wpdoctor: damaged' >&3; } 3>&1 | $3; echo 'wpdoctor: end'"
}

# Each check prints what is wrong (damaged, unfinished or none), then any tables that are missing. It fails if its time
# runs out. Usage: check_dump OWNER PATH
check_dump() {
    unpacked "$1" "$2" "grep -aoE '^(CREATE TABLE (IF NOT EXISTS )?.[A-Za-z0-9_\$-]+|-- (MySQL|MariaDB) dump|-- Dump completed)|wpdoctor: damaged\$'" |
        TABLES=$tables awk '
        /^CREATE/ { has[substr($NF, 2)] }
        / dump$/ { needs_end = 1 }
        /damaged$/ { damaged = 1 }
        { ended = $0 == "wpdoctor: end"; if (!ended) last = $0 }
        END {
            if (!ended) exit 1
            printf "%s", damaged ? "damaged" : needs_end && last !~ /completed/ ? "unfinished" : "none"
            for (i = split(ENVIRON["TABLES"], live, "\n"); i; i--) if (!(live[i] in has)) printf " %s", live[i]
        }'
}

check_archive() {
    local said test='{ tar -t >/dev/null || echo "wpdoctor: damaged"; }'
    case $2 in
    # Its list of contents is at its end, so one that was cut short has none.
    *.zip) test="tail -c 66000 | { grep -aq \"\$(printf 'PK\\005\\006')\" || echo 'wpdoctor: damaged'; }" ;;
    *.wpress) test="tail -c 255 | tr -d '\\000' | { ! grep -aq . || echo 'wpdoctor: damaged'; }" ;;
    *.daf) test=true ;;
    esac
    said=$(unpacked "$1" "$2" "$test")
    [[ $said == *'wpdoctor: end' ]] || return
    if [[ $said == *damaged* ]]; then echo damaged; else echo none; fi
}

for kind in dump archive; do
    read -r _ at bytes uid path < <(printf '%s\n' "$backups" | grep "^$kind ") || continue
    # Only a file of the same series is any measure of the newest one's size.
    before=$(printf '%s\n' "$backups" | SERIES=${path//[0-9]/} awk '
        { name = substr($0, length($1 $2 $3 $4) + 5); gsub(/[0-9]/, "", name) }
        name == ENVIRON["SERIES"] && ++count == 2 { print $3 }')
    verdict=$("check_$kind" "$uid" "$path") || { verdict=none && unread "$path could not be read through in $READ_SECONDS seconds"; }
    read -r fault missing < <(echo "$verdict")
    item newest kind="$kind" path="$path" size="$bytes" made="$at" before="$before" fault="$fault" missing:list="$missing"
done
