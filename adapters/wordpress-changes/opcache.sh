# shellcheck shell=bash disable=SC2034 # The programs are for the callers.
# Two ways for a site's compiled code to be forgotten without a reload: a script that a worker runs, and waiting.

source ../wordpress-wpcli/site.sh

SHAPE+=([wait]='[0-9]{1,6}|never')

# The script is kept in memory, so this works on a full disk.
FORGET='<?php
$status = opcache_get_status(true);
foreach (isset($status["scripts"]) ? array_keys($status["scripts"]) : [] as $file) {
    foreach (explode("\n", $_SERVER["FOLDERS"]) as $folder) if (strpos($file, "$folder/") === 0) opcache_invalidate($file, true);
}
if (isset($status["scripts"])) echo "wpdoctor forgot";'

FASTCGI='
function record($type, $body) { return pack("CCnnxx", 1, $type, 1, strlen($body)) . $body; }
$pairs = "";
foreach (["REQUEST_METHOD" => "GET", "SCRIPT_FILENAME" => $argv[2], "FOLDERS" => $argv[3]] as $name => $value) {
    $pairs .= pack("NN", strlen($name) | 1 << 31, strlen($value) | 1 << 31) . $name . $value;
}
$link = stream_socket_client(($argv[1][0] == "/" ? "unix://" : "tcp://") . $argv[1]) or exit(1);
fwrite($link, record(1, pack("nx6", 1)) . record(4, $pairs) . record(4, "") . record(5, ""));
exit((int) !strpos(stream_get_contents($link, 65536), "wpdoctor forgot"));'

site_folders() {
    printf '%s\n' "$REAL_ROOT" "$CORE" "${SETTING[content]-}" "$CONFIG" | grep .
}

# Fails at once if PHP would not notice a changed file within ten seconds.
await_rereading() {
    find_serving_php
    ask_php '$is_on = function ($name) { return filter_var(ini_get("opcache.$name"), FILTER_VALIDATE_BOOLEAN); };
        answer("wait", !$is_on("enable") ? 0 : ($is_on("validate_timestamps") ? ini_get("opcache.revalidate_freq") : "never"));
        answer("end", true);' none= -- "$SITE_USER" "$PATIENCE" "${SERVING_PHP[@]}" || die "the PHP of $DOMAIN does not start"
    [[ ${ANSWER[wait]-} == @([0-9]|10) ]] && sleep $((ANSWER[wait] + 1))
}
