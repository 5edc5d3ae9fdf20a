# shellcheck shell=bash
# The files that a change may touch: those that a unit reads, and that no other tool writes.

source ./config.sh
source ../lib/panels.sh

# shellcheck disable=SC2034 # The options that a change may set.
SETTABLE='listen[.](owner|group|mode)|pm[.][a-z_]*(children|servers|requests)|process_control_timeout'

# Sets CONFIG_FILE to the one file of a unit's configuration that has this name.
# Usage: find_config_file UNIT NAME
find_config_file() {
    local file
    load_fpm "$1"
    CONFIG_FILE=
    while IFS= read -r file; do
        [[ ${file##*/} == "$2" ]] || continue
        [[ ! $CONFIG_FILE ]] || die "$1 reads more than one file named $2"
        CONFIG_FILE=$file
    done < <(fpm_records file)
    [[ $CONFIG_FILE ]] || die "$1 reads no file named $2"
    refuse_generated "$CONFIG_FILE"
}

# Prints nothing for a file that may be edited.
edit_instead() {
    ! is_generated "$1" || where_to_edit "$1"
}
