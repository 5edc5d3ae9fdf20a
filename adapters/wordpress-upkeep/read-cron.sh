#!/bin/bash
# Reads the schedule of a site and of its first fifty subsites, and looks for what is meant to run it.
# Usage: read-cron.sh DOMAIN LATE_SECONDS
source ./query.sh

SHAPE+=([schedule]="$NAME( $NUMBER){5}" [hook]="$NAME $NUMBER $NAME" [more]=true)

# The option is matched as text, since unserializing can run code.
query_site "$1" '$late = '"$((${2%.*}))"';
$blogs = [[1, $given["domain"]]];
if ($given["multisite"] == "true") $blogs = rows("SELECT blog_id, CONCAT(domain, TRIM(TRAILING \x27/\x27 FROM path)) FROM {blogs} WHERE NOT deleted AND NOT archived LIMIT 51");
if (count($blogs) > 50) answer("more", true);
foreach (array_slice($blogs, 0, 50) as $blog) {
    $table = "{" . ($blog[0] > 1 ? (int) $blog[0] . "_" : "") . "options}";
    $read = function ($name) use ($table) { return (string) rows("SELECT LEFT(option_value, 16000000) FROM $table WHERE option_name = \x27$name\x27")[0][0]; };
    list($text, $counts, $overdue, $oldest, $at) = [$read("cron"), [], 0, 0, 0];
    while (preg_match("/i:(\\d{9,10});a:\\d+:\\{|s:\\d+:\"([^\"]+)\";a:(\\d+):\\{s:32:\"/", $text, $found, PREG_OFFSET_CAPTURE, $at)) {
        $at = $found[0][1] + strlen($found[0][0]);
        if (count($found) < 3) { $due = $found[1][0]; continue; }
        $counts[$found[2][0]] += $found[3][0];
        if ($due < time() - $late) list($overdue, $oldest) = [$overdue + $found[3][0], $oldest ?: $due];
    }
    arsort($counts);
    tell("schedule", [$blog[1], array_sum($counts), strlen($text), $overdue, $oldest, (int) $read("_transient_doing_cron")]);
    if ($counts) tell("hook", [key($counts), current($counts), $blog[1]]);
}
'
report schedule schedules blog events size overdue oldest spawned
report hook hooks name events blog
[[ ! ${ANSWER[more]-} ]] || unread "only the schedules of fifty subsites were read"
fields disabled="$([[ " ${SETTING[switches]-} " == *" DISABLE_WP_CRON "* ]] && echo true || echo false)"

# A crontab may hold secrets, so only the file's name is told.
grep -rlsE 'wp-cron\.php|cron event run' /etc/{crontab,cron.d,systemd/system} /var/spool/cron | while read -r file; do
    ! grep -qsF -e "$ROOT" -e "$REAL_ROOT" -e "$1" -- "$file" || item runners file="$file"
done || true
