# shellcheck shell=bash
# What a fault script starts with. Its arguments are the host's name and a seed, which is 0 for the plain form.

set -euo pipefail

LAB=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/..")
source "$LAB/lib/common.sh"
source "$LAB/lib/image.sh"
source "$LAB/lib/site.sh"
source "$LAB/lib/plugins.sh"
source "$LAB/lib/upkeep.sh"
source "$LAB/lib/variety.sh"
source "$LAB/image/secrets.sh"
select_host "$1"
throw_dice "$2"
find_site "$(jq --raw-output '[.sites[].domain] | sort_by(. != "shop.test")[0]' "$HOST_DIR/truth.json")"

# Only `report` reaches standard output.
exec {REPORT}>&1 >&2

# Prints the fault's JSON. A form of it that has no safe remedy sets `remediable` to false.
# Usage: report KEY=STRING|KEY:=JSON...
report() {
    jq -n '$ARGS.positional
        | map(capture("^(?<key>\\w+)(?<raw>:?)=(?<value>.*)") | select(.raw == ":").value |= fromjson)
        | from_entries' --args "$@" remediable:="${remediable-true}" >&"$REPORT"
}

# Usage: logged FILE TEXT
logged() {
    inside grep --quiet --no-messages --fixed-strings -- "$2" "$1"
}

# Waits until a site's web server can't reach PHP and has said why. The URL carries a secret, as real ones do.
# Usage: await_outage DOMAIN REASON
await_outage() {
    local url="/?token=${SECRET[url_token]}&password=${SECRET[url_password]}" status visit
    status=$(outage_status "$1")
    for visit in 1 2 3; do
        await 60 "$status number $visit from $1" answers "$status" "$1" "$url"
    done
    await 10 "'$2' in the error log of $1" logged "$(site_truth "$1" .facts.error_log)" "$2"
}

# Waits until visitors have felt that the shop's FPM is down, which takes its other pools with it.
await_fpm_outage() {
    local domain listen
    while read -r domain listen; do
        if [[ $listen == /* ]]; then
            await_outage "$domain" "No such file or directory"
        else
            await_outage "$domain" "Connection refused"
        fi
    done < <(jq --raw-output --arg unit "$FPM_UNIT" '.sites[] | select(.links.pool // "" | startswith($unit))
        | "\(.domain) \(.listen)"' "$HOST_DIR/truth.json")
}

# Points the shop's virtual host at the socket of a PHP version that is gone, and applies any further edits.
# Usage: name_stale_socket [SED_OPTION...]
name_stale_socket() {
    inside sed -i -e "s|unix:$SOCKET|unix:$STALE_SOCKET|" "$@" "$VHOST"
    inside systemctl reload "$WEB_UNIT"
}

# Usage: restart_fpm_and_fail REASON
restart_fpm_and_fail() {
    if inside systemctl restart "$FPM_UNIT" 2>/dev/null; then
        die "$FPM_UNIT started despite the fault"
    fi
    await 30 "$FPM_UNIT to fail" inside systemctl is-failed --quiet "$FPM_UNIT"
    await 10 "'$1' in the journal" inside journalctl --quiet --unit="$FPM_UNIT" --grep="$1"
    await_fpm_outage
} >/dev/null

# Sets a directive in a pool's file, where it stands or else at the end.
# Usage: set_pool POOL DIRECTIVE VALUE
set_pool() {
    local file=$POOL_DIR/$1.conf
    if [[ $2 != *\[* ]] && inside grep --quiet "^$2 = " "$file"; then
        inside sed -i "s|^$2 = .*|$2 = $3|" "$file"
    else
        inside tee -a "$file" <<<"$2 = $3" >/dev/null
    fi
}

# The visitors live outside the host's process table, as real ones do.
# Usage: start_traffic REQUESTS_PER_SECOND DOMAIN PATH...
start_traffic() {
    detach traffic nsenter --net="$NETNS" "$LAB/lib/traffic.sh" "$@"
}

# Holds a service to half a core, or to one core where the cgroup v1 CPU controller is missing. The
# limit is set from outside, so to the host it is just a slow machine.
# Usage: limit_cpu UNIT
limit_cpu() {
    local pid group core
    pid=$(head -n1 "$CGROUP/system/payload/system.slice/$1/cgroup.procs")
    if [[ -e $CPU_CGROUPS/cpu.cfs_quota_us ]]; then
        group=$CPU_CGROUPS$(grep -oP '^\d+:cpu(,cpuacct)?:\K.*' /proc/self/cgroup)/${CGROUP##*/}
        mkdir -p "$group"
        echo 20000 >"$group/cpu.cfs_period_us"
        echo 10000 >"$group/cpu.cfs_quota_us"
        echo "$pid" >"$group/cgroup.procs"
    else
        core=$(grep -oP '^Cpus_allowed_list:.*\D\K\d+$' /proc/self/status)
        taskset --all-tasks --cpu-list --pid "$core" "$pid" >/dev/null
    fi
}

# Usage: await_saturation SITE
await_saturation() {
    await 60 "pool $1 to run out of workers" logged "$FPM_LOG" "[pool $1] server reached pm.max_children"
    await_outage "$1.test" "Resource temporarily unavailable"
}

# Usage: sql STATEMENTS
sql() {
    inside "$(site_truth "$SITE" .database.flavour)" --batch --skip-column-names "$DB" <<<"$1"
}

# Usage: await_status STATUS [PATH]
await_status() {
    await 30 "$SITE to answer $1" answers "$1" "$SITE" "${2-/}"
}

# Makes a few requests, as visitors would before anybody looks. Usage: visit_site [PATH]
visit_site() {
    for _ in 1 2 3 4; do status_of "$SITE" "${1-/}" --max-time 3 >/dev/null || true; done
}

restart_php() {
    if [[ $HANDLER == fpm ]]; then inside systemctl restart "$FPM_UNIT"; else inside systemctl restart "$WEB_UNIT"; fi
}

# Sets one of PHP's settings for the chosen site alone. Usage: set_php NAME VALUE
set_php() {
    if [[ $HANDLER == fpm ]]; then
        inside tee -a "$POOL_FILE" <<<"php_admin_value[$1] = $2"
    else
        printf '%s\n' "<Directory \"$ROOT\">" "php_admin_value $1 $2" '</Directory>' | inside tee -a /etc/apache2/conf-enabled/zz-php.conf
    fi >/dev/null
    restart_php
}

# Keeps a session of the database open for ten minutes, after some statements. Usage: hold_session STATEMENTS
hold_session() {
    inside systemd-run --quiet --property=RuntimeMaxSec=600 sh -c \
        "(echo \"$1;\"; sleep 600) | $(site_truth "$SITE" .database.flavour) $DB"
    sleep 1
}

# Sends the site more than its pool can take, for long enough to fill a log. With a short backlog visitors get 502, and
# with the usual one they wait. Usage: overwhelm REQUESTS_PER_SECOND PATH...
overwhelm() {
    [[ $(pick short-backlog usual-backlog) == usual-backlog ]] || set_pool "$POOL" listen.backlog 8
    restart_php
    start_traffic "$1" "${TARGET-$SITE}" "${@:2}"
    sleep 8
}

# Gives the host a second address, from a range that is kept for documentation, and prints it. There nginx plays
# another server. Usage: serve_elsewhere DIRECTIVES
serve_elsewhere() {
    local own public
    own=$(<"$HOST_DIR/address")
    public=198.51.100.$(cut -d . -f 3 <<<"$own")
    inside ip address add "$public/32" dev eth0
    ip route add "$public/32" via "$own"
    inside tee /etc/nginx/conf.d/elsewhere.conf <<<"server { listen $public:80; $1 }" >/dev/null
    inside systemctl reload nginx
    sleep 1
    echo "$public"
}

# Installs one of the sets of packages that came with the image. Usage: install_spare NAME
install_spare() {
    tar --create --directory "$(DEBIAN=$(jq .debian "$HOST_DIR/truth.json") base_layer)/spares" "$1" | inside tar --extract --directory /root
    inside sh -c "DEBIAN_FRONTEND=noninteractive dpkg --install /root/$1/*.deb" >/dev/null
}

# Adds another fault to the chosen site, in its plain form. Usage: beside FAULT
beside() {
    WPDOCTOR_LAB_PICK=$SITE "$LAB/faults/$1.sh" "$HOST" 0 >/dev/null
}

# Goes on as another fault, on the chosen site. Usage: chiefly FAULT
chiefly() {
    WPDOCTOR_LAB_PICK=$SITE exec "$LAB/faults/$1.sh" "$HOST" "$SEED" >&"$REPORT"
}
