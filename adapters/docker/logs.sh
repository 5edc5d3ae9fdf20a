# shellcheck shell=bash disable=SC2034 # The variables are for ../lib/logs.sh.
# read_log of ../lib/logs.sh, for a container's output or a file in it. A container stands where a unit would.

source ../lib/logs.sh
source ../web/log-units.sh
source ./times.sh

LOG_BYTES=$((16 << 20)) LOG_LINES=100000

web_unit() {
    echo "$WEB_BOX"
}

# A file of the site's is read as LOG_USER. Usage: beside_log COMMAND...
beside_log() {
    docker exec ${LOG_USER:+--user "$LOG_USER"} "$LOG_BOX" timeout -s KILL 30 "$@" </dev/null 2>/dev/null
}

# Usage: read_log LOG CONTAINER READER SINCE [UNTIL]
read_log() {
    local -x LOG=$1 SINCE=$4 UNTIL NOW OFFSETS=''
    local LOG_BOX=$2 READER=$ZONE_FUNCTIONS$3 about=output
    NOW=$(date +%s) UNTIL=${5:-$((NOW + 60))}
    # nginx.service is the only unit that a reader names by itself.
    [[ $LOG_BOX != nginx.service ]] || LOG_BOX=$WEB_BOX

    if [[ $LOG != @(stderr|/dev/std@(out|err)|/proc/self/fd/[12]) ]]; then
        [[ $LOG == /* && $LOG != *\$* ]] || die "$LOG_BOX logs to ${LOG%% *}, which is neither a plain file nor its output"
        require_up "$LOG_BOX"
        # The official images link their log files to the output.
        about=$(beside_log sh -c 'case $(readlink "$1") in /dev/std* | /proc/*/fd/[12]) echo output ;;
            *) [ -f "$1" ] && echo "$(date +%z) $(wc -c <"$1")" ;; esac' sh "$LOG" | head -c 100) || true
    fi
    if [[ $about == output ]]; then
        [[ ! ${5-} ]] || (($(time_of "$LOG_BOX" created) <= SINCE)) || log_gap "$LOG_BOX was made after the window began"
        output_lines | take_lines journal
    elif [[ $about =~ ^([-+][0-9]{4})\ +(0|[1-9][0-9]{0,14})$ ]]; then
        OFFSETS="0 ${BASH_REMATCH[1]}"
        end_of_file "${BASH_REMATCH[2]}" | take_lines file
    else
        die "$LOG is not a log file that can be read in $LOG_BOX"
    fi
}

# Prints each line after its time, as journal_lines does. Requests and errors come in one stream.
output_lines() {
    local -x ONLY_REQUESTS='' MOST=$LOG_LINES
    [[ $READER != *every_line_fits* ]] || ONLY_REQUESTS=true
    docker logs --timestamps --since "$SINCE" --tail "$LOG_LINES" "$LOG_BOX" 2>&1 | tr '\0\037' '\001\001' | cut -b -16384 | run_awk '
    !/^[0-9]+-[0-9]+-[0-9]+T[0-9:.]+(Z|[-+][0-9:]+) / { next }
    { seen++; line = substr($0, length($1) + 2) }
    ENVIRON["ONLY_REQUESTS"] && line ~ /^([0-9]+\/[0-9]+\/[0-9]+ |Stack trace:|#[0-9]+ |  thrown in |nginx: |[^ ]+sh: )/ { next }
    {
        zone = $1 ~ /Z$/ ? "+0000" : substr($1, length($1) - 5)
        print whole(epoch(substr($1, 1, 4), substr($1, 6, 2), substr($1, 9, 2), substr($1, 12, 8), zone)), line
    }
    END { if (seen >= ENVIRON["MOST"]) exit 9 }' || case ${PIPESTATUS[0]}:${PIPESTATUS[3]} in
    0:9) log_gap "only the newest $LOG_LINES lines of the output of $LOG_BOX were read" ;;
    *) die "\`docker logs $LOG_BOX\` failed" ;;
    esac
}

# Usage: end_of_file SIZE
end_of_file() {
    local at is_cut=$(($1 > LOG_BYTES))
    if ((is_cut)); then
        at=$({ beside_log tail -c "$LOG_BYTES" "$LOG" || true; } | head -c "$SAMPLE" | latest_time)
        ((at && at < SINCE)) || log_gap "only the newest $((LOG_BYTES >> 10)) KiB of the window in $LOG were read"
    fi
    beside_log tail -c "$LOG_BYTES" "$LOG" | head -c "$LOG_BYTES" | clean_lines | tail -n +$((is_cut + 1)) ||
        die "$LOG could not be read in $LOG_BOX"
}
