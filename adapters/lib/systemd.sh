# shellcheck shell=bash
# Questions for systemd that any user may ask.

source ./base.sh

declare -A UNIT

# Sets UNIT_FILES to the names of the services' files that match the patterns. `systemctl list-unit-files` would
# have systemd read every unit, which takes longer than most scripts do.
find_unit_files() {
    local folder pattern file
    UNIT_FILES=()
    for folder in /{etc,run,usr/local/lib,usr/lib,lib}/systemd/system /run/systemd/{transient,generator{,.early,.late}}; do
        for pattern; do
            for file in "$folder"/$pattern; do
                [[ $file != *.service || ! -e $file || " ${UNIT_FILES[*]} " == *" ${file##*/} "* ]] || UNIT_FILES+=("${file##*/}")
            done
        done
    done
}

# Prints the installed services that match the patterns, each once and by its own name. A template stands for
# those of its instances that run or would start at boot.
installed_units() {
    find_unit_files "$@"
    ((${#UNIT_FILES[@]})) || return 0
    systemctl show --all --property=Id --value -- "${UNIT_FILES[@]/%@.service/@*.service}" | sed '/^$/d' | sort -u
}

# As installed_units, but it calls a function on each, with `User` and `ExecStart` in UNIT. It asks systemd only once.
# Usage: each_unit PATTERN UNWANTED FUNCTION
each_unit() {
    local - IFS=$'\n' answer block line seen=''
    find_unit_files "$1"
    ((${#UNIT_FILES[@]})) || return 0
    answer=$(systemctl show --all --property=Id,User,ExecStart -- "${UNIT_FILES[@]/%@.service/@*.service}")$'\n\n'
    while [[ $answer == *Id=* ]]; do
        block=${answer%%$'\n\n'*} answer=${answer#*$'\n\n'} UNIT=()
        set -f
        for line in $block; do UNIT[${line%%=*}]=${line#*=}; done
        set +f
        # shellcheck disable=SC2053 # It is a pattern.
        [[ ${UNIT[Id]} == $2 || $seen == *" ${UNIT[Id]} "* ]] || IFS=$' \t\n' "$3" "${UNIT[Id]}"
        seen+=" ${UNIT[Id]} "
    done
}

# Fills UNIT with a unit's properties, and with `running`, `started_at` and `changed_at`.
load_unit() {
    local name value properties=LoadState,ActiveState,UnitFileState,Result,MainPID,NRestarts
    properties+=,User,ExecStart,ExecMainStatus,ActiveEnterTimestamp,StateChangeTimestamp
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

main_pid() {
    systemctl show --value --property=MainPID -- "$1"
}

# Prints 0 for something that has not happened.
seconds_of() {
    if [[ $1 == *UTC ]]; then date -d "$1" +%s; else echo 0; fi
}

# SSH comes up before the database does, so a change that is resumed after a reboot would find the site broken.
await_boot() {
    timeout 40 systemctl is-system-running --wait >/dev/null || true
}
