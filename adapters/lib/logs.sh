# shellcheck shell=bash
# Bounded reading of log files.

source ./base.sh

LOG_BYTES=$((16 * 1024 * 1024))

# For logs whose times name no zone.
ZONE=$(date +%z)
export ZONE

require_log() {
    [[ -f $1 && -r $1 ]] && return
    [[ -f $1 || (-e ${1%/*} && ! -x ${1%/*}) ]] && die "user $(id -un) has no permission to read $1"
    die "$1 is not a log file that can be read"
}

# Prints the end of a log, after the end of its last rotation if that was written since SINCE.
# Usage: recent_lines FILE SINCE
recent_lines() {
    if [[ -f $1.1 ]] && (($(stat -Lc %Y -- "$1.1") >= $2)); then
        end_of_log "$1.1"
    fi
    end_of_log "$1"
}

end_of_log() {
    require_log "$1"
    # A cut line could begin in the middle of text that a visitor wrote.
    if (($(stat -Lc %s -- "$1") > LOG_BYTES)); then
        tail -c "$LOG_BYTES" -- "$1" | tail -n +2
    else
        tail -c "$LOG_BYTES" -- "$1"
    fi
}
