# shellcheck shell=bash
# Reads the lines of a log that fall in a window of time, from files or from the journal.
#
# What a line means is up to a READER, which is awk text that defines two functions:
#   parse(line)  says whether the line fits, and sets `stamp` to its time, by epoch() or local_time()
#   take(at)     prints a record for the line that was parsed last
# With `every_line_fits` set in its BEGIN, a log in which most lines don't fit is reported. If take() sets
# `wanted_lines`, that many of the next lines that don't fit are printed after a `+`.

source ./base.sh
source ./awk.sh
source ./journal.sh
source ./log-files.sh
source ./zones.sh

# The most text that one call parses.
LOG_BYTES=$((64 << 20))

# Records go down a pipe, so what could not be read needs its own way to the script's output.
exec {GAPS}>&1

log_gap() {
    # In one write, since several stages of a pipe can report.
    printf '%s\n' "$(unread "$@")" >&"$GAPS"
}

# Prints the READER's records, oldest first. LOG is as a server's configuration gives it, and UNIT is
# that server's service.
# Usage: read_log LOG UNIT READER SINCE [UNTIL]
read_log() {
    local -x LOG=$1 SINCE=$4 UNTIL NOW OFFSETS=''
    local LOG_UNIT=$2 READER=$ZONE_FUNCTIONS$3
    NOW=$(date +%s)
    # A line can be written while this runs. One from further ahead is forged, or in another zone.
    UNTIL=${5:-$((NOW + 60))}

    if [[ $LOG == /* && $LOG != @(/dev/*|/proc/*|*\$*) ]]; then
        [[ $3 != *local_time\(* ]] || OFFSETS=$(zone_offsets "$LOG_UNIT" "$SINCE" "$UNTIL")
        file_lines | take_lines file
    else
        journal_lines | take_lines journal
    fi
}

# A line from the journal comes after its time, and one that was cut short ends in FIELD.
# Usage: take_lines file|journal
take_lines() {
    SOURCE=$1 run_awk "$READER"'
    BEGIN {
        OFS = ENVIRON["FIELD"]
        since = ENVIRON["SINCE"] + 0
        until = ENVIRON["UNTIL"] + 0
        journal = ENVIRON["SOURCE"] == "journal"
    }

    function offer(at) {
        # Lines that did not fit before this one are older than the window too.
        if (at < since) fit = unfit = 0
        else if (at <= until) { fit++; take(at) }
    }

    # When clocks go back, an hour of local time is written twice. Its lines wait here, and belong to
    # the first time round only if the log then steps back.
    function release(first_round,    i) {
        for (i = 1; i <= waiting; i++) {
            parse(held[i])
            offer(stamp - first_round * repeated)
        }
        waiting = 0
    }

    $0 == "" || substr($0, length($0)) == OFS { next }
    journal { if (parse(substr($0, index($0, " ") + 1))) offer($1 + 0); else unfit++; next }
    !parse($0) || !stamp { unfit++; if (wanted_lines-- > 0) print "+", $0; next }
    { wanted_lines = 0 }

    waiting && (!repeated || stamp < held_at - 600) {
        stepped_back = stamp < held_at - 600
        if (stepped_back) second_round = held_at + 7200
        release(stepped_back)
        parse($0)
    }
    repeated && stamp > second_round { held[++waiting] = $0; held_at = stamp; next }
    { offer(stamp) }

    END {
        release(0)
        if (every_line_fits ? unfit > fit : unfit && !fit && !journal && ENVIRON["MIXED_LOG"] == "") exit 9
    }' || {
        (($? == 9)) || die "$LOG could not be parsed"
        log_gap "most lines of $LOG do not fit its format"
    }
}
