# shellcheck shell=bash
# Times for logs that are written in a service's local time, and name no zone.

source ./base.sh

# Prints the TZ that a service is given, if any. Both nginx and PHP-FPM write their process titles over
# the environment that /proc would show, so this goes by the configuration. The last setting counts.
# nginx's own `env TZ` does not: it comes too late to change the times in its logs.
service_zone() {
    local files=() line settings=''
    while IFS= read -r line; do
        case $line in
        EnvironmentFiles=?*) line=${line#*=} && files+=("${line% (*}") ;;
        Environment=*) settings=${line#*=} ;;
        esac
    done < <(systemctl show --property=Environment,EnvironmentFiles -- "$1" 2>/dev/null)
    [[ $1 != apache2* ]] || files+=(/etc/apache2/envvars)
    {
        systemctl show-environment || true
        printf '%s\n' "${settings// /$'\n'}"
        cat -- "${files[@]}" </dev/null || true
    } 2>/dev/null | tr -d "\"'" | sed -nE 's/^\s*(export\s+)?TZ=([^;[:space:]]+).*/\2/p' | tail -n 1
}

# Of the times on standard input, prints the first and each that has a new offset, with that offset.
# Usage: offset_changes ZONE
offset_changes() {
    env ${1:+"TZ=$1"} date -f - '+%s %z' | awk '$2 "" != offset "" { offset = $2; print }'
}

# Prints on one line pairs of a time and the offset from then on, for a window and the day around it. It
# finds the days on which clocks changed, and then the quarter of an hour.
# Usage: zone_offsets UNIT SINCE UNTIL
zone_offsets() {
    local zone day
    zone=$(service_zone "$1")
    seq -f @%.0f $(($2 / 900 * 900 - 7200)) 86400 $(($3 + 93600)) | offset_changes "$zone" | while read -r day _; do
        seq -f @%.0f $((day - 86400)) 900 "$day"
    done | offset_changes "$zone" | tr '\n' ' '
}

# local_time() gives the later reading of a time that came twice, and sets `repeated` to the seconds
# between the two. A reading that is still to come does not count.
# shellcheck disable=SC2034 # For logs.sh.
ZONE_FUNCTIONS='
BEGIN { zone_count = split(ENVIRON["OFFSETS"], zones, " ") }

function local_time(year, month, day, clock,    i, at, found) {
    repeated = 0
    for (i = 1; i < zone_count; i += 2) {
        at = epoch(year, month, day, clock, zones[i + 1])
        if (i > 1 && at < zones[i] + 0) continue
        if (found && found < zones[i] + 0) {
            if (at > ENVIRON["NOW"] + 60) break
            repeated = at - found
        }
        found = at
    }
    return found
}
'
