#!/bin/bash
# Describes PHP as it is set up to serve a site, which is not how the command line is set up.
# Usage: read-php.sh DOMAIN
source ../wordpress-wpcli/site.sh

SHAPE+=(
    [extensions]='[a-z0-9_ ]{0,600}' [php]='[0-9]{1,2}\.[0-9]{1,2}' [rereads]='true|false' [jit]='true|false'
    [sendmail]='[A-Za-z0-9_./-]{0,200}' [has_sendmail]='true|false' [opcache]='[0-9]{1,6} [0-9]{1,6} [0-9]{1,7}'
)

DESCRIBE='
answer("php", PHP_MAJOR_VERSION . "." . PHP_MINOR_VERSION);
foreach (array_chunk(get_loaded_extensions(), 20) as $some) answer("extensions", strtolower(implode(" ", str_replace(" ", "_", $some))));
$is_on = function ($name) { return filter_var(ini_get("opcache.$name"), FILTER_VALIDATE_BOOLEAN); };
answer("rereads", !$is_on("enable") || $is_on("validate_timestamps"));
answer("opcache", $is_on("enable") ? sprintf("%d %d %d", ini_get("opcache.memory_consumption"), ini_get("opcache.interned_strings_buffer"), ini_get("opcache.max_accelerated_files")) : "0 0 0");
answer("jit", (int) ini_get("opcache.jit_buffer_size") > 0 && !in_array(ini_get("opcache.jit"), ["", "0", "off", "disable"], true));
answer("sendmail", strtok(ini_get("sendmail_path"), " "));
answer("end", true);
'

open_vhost "$1"
find_serving_php
ask_php "$DESCRIBE" none= -- "$SITE_USER" "$PATIENCE" "${SERVING_PHP[@]}" || die "the PHP of $1 does not start"
fields extensions:list="${ANSWER[extensions]-}"
keep_answer
fields version="${SETTING[php]-}" folder="${SITE_PHP[2]}"
fields rereads="${SETTING[rereads]-}" jit="${SETTING[jit]-}"
fields sendmail="${SETTING[sendmail]-}" has_sendmail="$(truth has "${SETTING[sendmail]-}")"

# Only a script inside PHP-FPM could ask OPcache itself. The kernel shows how much of its memory the workers have touched.
read -r megabytes strings files < <(echo "${SETTING[opcache]:-0 0 0}")
fields opcache_size=$(((megabytes > strings ? megabytes - strings : 0) << 20)) opcache_files="$files"
[[ $SITE_POOL && $megabytes != 0 ]] || exit 0
master=$(main_pid "${SITE_POOL%/*}")
((master > 0)) || exit 0
{ echo "$master"; pgrep --parent "$master" || true; } | sed 's|.*|/proc/&/smaps|; 60q' | { xargs cat 2>/dev/null || true; } | awk '
/^[0-9a-f]+-/ { shared = $2 == "rw-s" }
$1 == "Size:" && $2 < 4096 { shared = 0 }
$1 == "Pss:" && shared { used += $2 }
END { printf "{\"opcache_used\":%.0f}\n", used * 1024 }'
