#!/bin/bash
# Has the PHP that serves a site forget that site's compiled code, and no neighbour's. The command line has a cache of
# its own, so this must happen inside a worker.
# Usage: reset-opcache.sh DOMAIN
source ../wordpress-wpcli/site.sh
source ../php-fpm/test.sh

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

ask_worker() {
    [[ $SITE_POOL ]] && is_local_socket "${SOCKETS[0]}" || return
    install -d -m 755 /run/wpdoctor && printf '%s\n' "$FORGET" | install -m 644 /dev/stdin "/run/wpdoctor/$$.php" || return
    trap 'rm -f "/run/wpdoctor/$$.php"' EXIT
    timeout 20 "$ANY_PHP" -n -d display_errors=0 -r "$FASTCGI" -- "${SOCKETS[0]}" "/run/wpdoctor/$$.php" \
        "$(printf '%s\n' "$REAL_ROOT" "$CORE" "${SETTING[content]-}" "$CONFIG" | grep .)"
}

await_boot
open_vhost "$1"
if ask_worker; then
    fields way=worker
    exit
fi

# A pool that is confined to its own folders can't run the script, and Apache's module has no socket.
find_serving_php
ask_php '$is_on = function ($name) { return filter_var(ini_get("opcache.$name"), FILTER_VALIDATE_BOOLEAN); };
    answer("wait", !$is_on("enable") ? 0 : ($is_on("validate_timestamps") ? ini_get("opcache.revalidate_freq") : "never"));
    answer("end", true);' none= -- "$SITE_USER" "$PATIENCE" "${SERVING_PHP[@]}" || die "the PHP of $1 does not start"
if [[ ${ANSWER[wait]-} == @([0-9]|10) ]]; then
    sleep $((ANSWER[wait] + 1))
    fields way=waited
else
    unit=${SITE_POOL%/*}
    if [[ $unit ]]; then load_fpm "$unit" && require_valid_config; else apache2ctl -t 2>/dev/null || die "Apache rejects its configuration"; fi
    systemctl reload -- "${unit:-apache2.service}"
    sleep 2
    fields way=reloaded
fi
