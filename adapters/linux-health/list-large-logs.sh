#!/bin/bash
# Lists the largest logs of the system and the sites, with how fast each grows and the message that fills its end.
source ../web/site-roots.sh
source ../lib/signatures.sh
source ../lib/site-user.sh
source ../wordpress-checks/php-messages.sh

SITE_ROOTS=$(site_roots) || true
export SITE_ROOTS
mapfile -t roots < <(printf '%s' "$SITE_ROOTS" | cut -d "$FIELD" -f 2 | sort -u)
mapfile -t folders < <(printf '%s' "$SITE_ROOTS" | cut -d "$FIELD" -f 4 | sed -n 's|^\(/.*\)/[^/]*$|\1|p' | sort -u)
large=(-type f -size +2048k ! -name '*[[:cntrl:]]*')

mapfile -t logs < <({
    timeout 5 find /var/log "${folders[@]}" -name journal -prune -o "${large[@]}" ! -regex '.*\.\([gx]z\|zst\|[0-9]+\)' -printf '%s %U %p\n' || true
    timeout 5 find /var/lib/mysql "${roots[@]}" -maxdepth 4 \( -name wp-includes -o -name wp-admin -o -name node_modules \) -prune \
        -o "${large[@]}" \( -name '*.log' -o -name '*_log' -o -name '*errorlog' -o -name '*.err' \) -printf '%s %U %p\n' || true
} 2>/dev/null | sort -u | sort -nr | sed 8q)
((${#logs[@]})) || exit 0
began=$(date +%s%3N)
sleep 1

# Root reads only its own files, and only where no site can swap them.
end_of() {
    if (($1 == 0)) && [[ $2 == /var/log/* ]]; then tail -c 100000 -- "$2"; else as_user "$1" 3 tail -c 100000 -- "$2"; fi
}

for log in "${logs[@]}"; do
    read -r before owner path < <(echo "$log")
    read -r bytes written mount < <(stat -c '%s %Y %m' -- "$path") || continue
    growth=$(((bytes - before) * 1000 / ($(date +%s%3N) - began)))
    # Lines that were written at the file's own time tell a live log from an old one that was only copied.
    minutes=$(for at in "$written" $((written - 60)); do date -d "@$at" +%H:%M && date -ud "@$at" +%H:%M; done | paste -sd '|')
    about=$(json_object path="$path" mount="$mount" bytes="$bytes" growth=$((growth > 0 ? growth : 0)) written="$written")
    end_of "$owner" "$path" | LOG=$path ABOUT=${about%\}} MINUTES=$minutes run_awk "$WHOSE$SIGNATURE$PHP_MESSAGES"'
    NR == 1 || /^(#[0-9]|[ \t]|Stack trace)/ { next }
    # A full disk may have cut the last line short.
    { lines++; before = last; last = substr($0, 1, 60) }
    # An access log is large because it has visitors.
    /HTTP\/[0-9.]+",? *("status":)?[0-9][0-9][0-9]/ { next }
    {
        text = substr($0, 1, 600)
        sub(/.*PHP message: /, "", text)
        sub(/^\[[^]]*\] /, "", text)
        sub(/(" while reading|, client: ).*/, "", text)
        key = text
        gsub(/[0-9]+/, "", key)
        if (++times[key] > most) { most = times[key]; commonest = text }
    }
    END {
        whose = site_at(part_of(commonest, "/[^ :]*\\.php", 0, 0))
        printf "{\"logs\":%s,\"site\":%s,\"message\":%s,\"component\":%s,\"share\":%.2f,\"timely\":%s}}\n", ENVIRON["ABOUT"], \
            json(whose != "" ? whose : site_at(ENVIRON["LOG"])), json(signature(commonest)), json(component(commonest)), \
            (lines ? most / lines : 0), ((before last) ~ "(" ENVIRON["MINUTES"] "):" ? "true" : "false")
    }'
done
