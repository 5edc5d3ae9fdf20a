#!/bin/bash
# Removes a site's own keys from Redis. The drop-in's flush would empty the whole of a database that others share.
# Usage: purge-objects.sh DOMAIN
source ./boot.sh

SHAPE+=([removed]='[0-9]{1,12}')
open_vhost "$1"
[[ ${SETTING[redis]:-none} != none ]] || die "the Redis settings of $1 are not known"
run_wordpress 240 '
function reply($link) {
    $line = fgets($link);
    if (!$line || $line[0] == "-") exit;
    $size = (int) substr($line, 1);
    if ($line[0] == "$") return substr(stream_get_contents($link, $size + 2), 0, -2);
    for ($items = []; $line[0] == "*" && count($items) < $size;) $items[] = reply($link);
    return $items;
}

function ask($link, $words) {
    fwrite($link, "*" . count($words) . "\r\n");
    foreach ($words as $word) fwrite($link, "$" . strlen($word) . "\r\n$word\r\n");
    return reply($link);
}

$link = stream_socket_client(($given["server"][0] == "/" ? "unix://" : "tcp://") . $given["server"]) or exit;
if ($given["login"]) ask($link, ["AUTH", hex2bin($given["login"])]);
ask($link, ["SELECT", $given["database"]]);
$own = defined("WP_REDIS_PREFIX") ? WP_REDIS_PREFIX : (defined("WP_CACHE_KEY_SALT") ? WP_CACHE_KEY_SALT : "");
$removed = 0;
foreach ($own ? [$own] : [$wpdb->base_prefix . ":", trim($wpdb->base_prefix, "_-:$") . ":"] as $start) {
    $cursor = 0;
    do {
        list($cursor, $keys) = ask($link, ["SCAN", $cursor, "MATCH", addcslashes($start, "*?[]\\") . "*", "COUNT", 1000]);
        if ($keys) ask($link, array_merge(["DEL"], $keys));
        $removed += count($keys);
    } while ($cursor);
}
answer("removed", $removed);' server="${SETTING[redis]}" login="${SETTING[redis_login]-}" database="${SETTING[WP_REDIS_DATABASE]:-0}"
fields removed="${ANSWER[removed]-}"
