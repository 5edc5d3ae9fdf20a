# shellcheck shell=bash
# Which folders of the host belong to a container.

source ./containers.sh

# Succeeds for a folder of the host whose links mean something only in a PHP container.
is_mounted_for_php() {
    local name folder
    for name in "${CONTAINERS[@]}"; do
        may_run_php "$name" || continue
        folder=$1
        while [[ $folder ]]; do
            [[ ${ABOUT[$name,sources]} != *"\"$folder\""* ]] || return 0
            folder=${folder%/*}
        done
    done
    return 1
}
