#!/bin/bash
# Serves a page apart from the live site, and splits its time among WordPress, the database, and each plugin and theme.
# Usage: profile.sh DOMAIN PAGE
source ./rehearsal.sh

REHEARSAL_SECONDS=15
SHAPE+=([spent]="$SLUG [0-9]{1,7} [0-9]{1,7} [0-9]{1,6} [A-Za-z0-9_./:-]{1,80}" [total]='[0-9]{1,7} [0-9]{1,7} [0-9]{1,6} [0-9]{1,6}')

# A mark before and after each callback passes its value on, so the callbacks themselves run as ever.
GUARDS+='
$clock = (object) ["last" => microtime(true), "stack" => [["-", "-"]], "spent" => [], "queries" => [], "marked" => []];
$book = function ($who = null) use ($clock) {
    list($code, $hook) = $who ?: end($clock->stack);
    $clock->spent[$code][$hook] = @$clock->spent[$code][$hook] + microtime(true) - $clock->last;
    $clock->last = microtime(true);
};
$mark = function ($who) use ($clock, $book) {
    return ["accepted_args" => 1, "function" => function ($value = null) use ($clock, $book, $who) {
        $book();
        if ($who) $clock->stack[] = $who; elseif (count($clock->stack) > 1) array_pop($clock->stack);
        return $value;
    }];
};
hook("all", function ($hook, $file = null) use ($clock, $book, $mark) {
    if (preg_match("/^(mu_|network_)?plugin_loaded$/", $hook)) $book([is_added($file) ?: "-", "loading"]);
    elseif ($hook == "after_setup_theme") $book([get_stylesheet(), "loading"]);
    // These come just before the first must-use plugin, plugin and theme are loaded.
    elseif (in_array($hook, ["pre_option_siteurl", "muplugins_loaded", "registered_post_type", "setup_theme"]) && count($clock->stack) == 1) {
        $files = get_included_files();
        if ($hook == "setup_theme" || !is_added(end($files))) $book();
    }
    if (!isset($GLOBALS["wp_filter"][$hook]->callbacks) || count(array_keys($GLOBALS["wp_current_filter"], $hook)) > 1) return;
    foreach ($GLOBALS["wp_filter"][$hook]->callbacks as $priority => &$callbacks) {
        if (!array_diff_key($callbacks, (array) @$clock->marked[$hook][$priority])) continue;
        $all = [];
        foreach ($callbacks as $id => $callback) {
            $code = isset($clock->marked[$hook][$priority][$id]) ? false : is_added(file_of($callback["function"]));
            $all += $code ? ["<$id" => $mark([$code, $hook]), $id => $callback, ">$id" => $mark(null)] : [$id => $callback];
        }
        $callbacks = $clock->marked[$hook][$priority] = $all;
    }
});
define("SAVEQUERIES", true);
hook("log_query_custom_data", function ($data, $query, $seconds) use ($clock) {
    $code = "-";
    foreach (debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS) as $frame) if ($code == "-") $code = is_added((string) @$frame["file"]) ?: "-";
    $clock->queries[$code][] = $seconds;
    $clock->last += $seconds;
    return $data;
});
register_shutdown_function(function () use ($clock, $book) {
    $book();
    $own = function ($code) use ($clock) { return array_sum((array) @$clock->spent[$code]) * 1000; };
    $asked = function ($code) use ($clock) { return sprintf("%d %d", array_sum((array) @$clock->queries[$code]) * 1000, count((array) @$clock->queries[$code])); };
    foreach (array_slice(array_diff_key($clock->spent + $clock->queries, ["-" => 0]), 0, 200, true) as $code => $_) {
        $hooks = @$clock->spent[$code] ?: ["queries" => 0];
        arsort($hooks);
        answer("spent", sprintf("%s %d %s %s", $code, $own($code), $asked($code), substr(preg_replace("~[^\\w./:-]~", "_", key($hooks)), 0, 80)));
    }
    answer("total", sprintf("%d %s %d", $own("-"), $asked("-"), count(get_included_files())));
});
unset($clock, $book, $mark);
'

open_vhost "$1"
[[ $CORE ]] || die "$REAL_ROOT holds no WordPress"
prepare_rehearsals
rehearse "${2:-/}" '*'
[[ $OUTCOME != unfinished ]] || die "the page was not built within $REHEARSAL_SECONDS seconds"
[[ $OUTCOME == @(whole|cut) && ${ANSWER[total]-} ]] || die "the page fails, so it can't be timed"

list_calls
printf '%s\n' "${ANSWER[total]%%$'\n'*}" "${ANSWER[spent]-}" | run_awk '
NR == 1 { core = $1; database = $2; queries = $3; files = $4; total = $1 + $2; next }
NF == 5 {
    total += $2 + $3; all_database += $3; queries += $4
    printf "{\"parts\":{\"name\":%s,\"seconds\":%.3f,\"database\":%.3f,\"queries\":%d,\"hook\":%s}}\n", json($1), ($2 + $3) / 1000, $3 / 1000, $4, json($5)
}
END {
    printf "{\"seconds\":%.3f,\"core\":%.3f,\"core_database\":%.3f}\n", total / 1000, core / 1000, database / 1000
    printf "{\"database\":%.3f,\"queries\":%d,\"files\":%d}\n", (database + all_database) / 1000, queries, files
}'
