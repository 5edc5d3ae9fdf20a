# shellcheck shell=bash
# Questions for systemd that any user may ask.

source ./base.sh

declare -A UNIT

# Prints the installed services that match the patterns, each once, without aliases or templates.
installed_units() {
    local name
    # systemctl fails when nothing matches, so first make sure that it answers at all.
    systemctl show --property=Version >/dev/null
    { systemctl list-unit-files --no-legend --no-pager --type=service -- "$@" || true; } |
        while read -r name _; do
            [[ $name == *@.service ]] || systemctl show --property=Id --value -- "$name"
        done | sort -u
}

# Fills UNIT with a unit's properties, and with `running`, `started_at` and `changed_at`.
load_unit() {
    local name value properties=LoadState,ActiveState,UnitFileState,Result,MainPID,NRestarts
    properties+=,ExecStart,ExecMainStatus,ActiveEnterTimestamp,StateChangeTimestamp
    UNIT=()
    while IFS='=' read -r name value; do
        UNIT[$name]=$value
    done < <(TZ=UTC systemctl show --property="$properties" -- "$1")
    [[ ${UNIT[LoadState]:-not-found} != not-found ]] || die "systemd knows no unit $1"

    UNIT[running]=false
    [[ ${UNIT[ActiveState]} != @(active|reloading) ]] || UNIT[running]=true
    UNIT[started_at]=$(seconds_of "${UNIT[ActiveEnterTimestamp]-}")
    UNIT[changed_at]=$(seconds_of "${UNIT[StateChangeTimestamp]-}")
}

# Prints 0 for something that has not happened.
seconds_of() {
    if [[ $1 == *UTC ]]; then date -d "$1" +%s; else echo 0; fi
}
