# shellcheck shell=bash
# Serves one request in a process of its own, which no visitor meets and which can change nothing:
#   files      every mount is read-only
#   database   the server is told to refuse writes, and WordPress does not send them
#   caches     the drop-ins for the object cache and the page cache are not loaded
#   the rest   PHP's functions for mail, programs and connections do nothing. If the database is reached by a
#              socket, the process has no network either

source ../wordpress-wpcli/site.sh

REHEARSAL_SECONDS=8
SLUG='[A-Za-z0-9_.+-]{1,64}'
SHAPE+=(
    [outcome]='[a-z0-9 ]{1,40}' [error]='.{1,590}' [frame]='/.{1,300}' [plugin]=$SLUG [parent]=$SLUG [memory]='[0-9]{1,12}'
    [call]='(request|session|mail) [a-z0-9._:-]{1,200} /.{0,300}'
)
SILENCED=mail,mb_send_mail,curl_exec,curl_multi_exec,fsockopen,pfsockopen,stream_socket_client,socket_connect
SILENCED+=,exec,system,passthru,shell_exec,popen,proc_open,pcntl_exec,posix_kill,session_start

GUARDS='
function hook($name, $callback) {
    $GLOBALS["wp_filter"][$name][PHP_INT_MAX][] = ["function" => $callback, "accepted_args" => 3];
}

function is_added($file) {
    return preg_match("~/(plugins|mu-plugins|themes)/([^/]+?)(/|\\.php$)~", $file, $found) ? $found[2] : false;
}

function file_of($code) {
    if (is_string($code) && strpos($code, "::")) $code = explode("::", $code);
    try {
        if (is_string($code) || $code instanceof \Closure) return (string) (new \ReflectionFunction($code))->getFileName();
        return (string) (new \ReflectionClass(is_array($code) ? $code[0] : $code))->getFileName();
    } catch (\ReflectionException $unknown) {
        return "";
    }
}

function called($what, $host) {
    static $calls;
    foreach (debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS) as $frame) {
        if (!isset($frame["file"]) || !is_added($frame["file"])) continue;
        if (++$calls <= 50) answer("call", "$what " . strtolower($host ?: "-") . " $frame[file]");
        break;
    }
    return false;
}

function silenced($name, $arguments) {
    if ($name == "session_start") return !called("session", "");
    if ($name == "curl_exec") return called("request", parse_url(curl_getinfo($arguments[0], CURLINFO_EFFECTIVE_URL), PHP_URL_HOST));
    return strpos($name, "sock") === false ? false : called("request", preg_replace("~^\\w+://~", "", $arguments[0]));
}

// From PHP 8 on a disabled function is undefined, and calling it would be a failure of our own making.
foreach (array_diff(explode(",", $given["silenced"]), explode(",", $given["disabled"])) as $name) {
    $needs = strpos($name, "curl") === 0 ? "curl" : "standard";
    if (function_exists($name) || !extension_loaded($needs)) continue;
    eval("function $name() { return WPDoctor\\silenced(\"$name\", func_get_args()); }");
}

if (is_writable($given["root"]) || is_writable($given["content"])) exit;
foreach (["WP_DISABLE_FATAL_ERROR_HANDLER", "WP_REDIS_DISABLED", "DISABLE_WP_CRON"] as $name) define($name, true);
foreach (["enable_loading_object_cache_dropin", "enable_loading_advanced_cache_dropin", "redirect_canonical"] as $name) {
    hook($name, function () { return false; });
}
hook("pre_wp_mail", function () { return !called("mail", ""); });
hook("pre_http_request", function ($reply, $options, $url) {
    if (!empty($options["blocking"])) called("request", parse_url($url, PHP_URL_HOST));
    return new \WP_Error("http_request_failed", "Blocked");
});
hook("query", function ($statement) {
    static $guarded;
    $link = isset($GLOBALS["wpdb"]) ? $GLOBALS["wpdb"]->dbh : null;
    if ($link instanceof \mysqli && $link !== $guarded) {
        if (!$link->query("SET SESSION TRANSACTION READ ONLY")) exit;
        $link->query("SET SESSION lock_wait_timeout = 1");
        $guarded = $link;
    }
    return preg_match("/^[\\s(]*(SELECT|SHOW|DESCRIBE|EXPLAIN|WITH|DO|SET NAMES)\\b/i", $statement) && !stripos($statement, "GET_LOCK") ? $statement : "";
});

$keep = function ($file) use ($given) {
    $slug = preg_replace("~/.*|\\.php$~", "", $file);
    if ($given["plugins"] == "*") answer("plugin", $slug);
    return $given["plugins"] == "*" || in_array($slug, explode(" ", $given["plugins"]), true);
};
hook("option_active_plugins", function ($files) use ($keep) { return array_values(array_filter((array) $files, $keep)); });
hook("site_option_active_sitewide_plugins", function ($files) use ($keep) {
    return array_filter((array) $files, $keep, ARRAY_FILTER_USE_KEY);
});
'

SERVE='
// The other plugin that should have had a name: the one whose class lacks it, that the plugin says it
// requires, or whose own names start the same way.
function parent_of($name, $plugin) {
    $class = strstr($name, "::", true);
    if ($class && class_exists($class, false)) return is_added((new \ReflectionClass($class))->getFileName());
    $others = array_diff(array_filter(array_map("WPDoctor\\is_added", get_included_files())), [$plugin]);
    foreach (get_included_files() as $file) {
        if (is_added($file) == $plugin && preg_match("/Requires Plugins: *([\\w-]+)/i", head_of($file, 8192), $found)) return $found[1];
    }
    if (!preg_match("/^(?!wp_|get_|is_)[^_\\\\]+[_\\\\]/i", $name, $start)) return false;
    foreach (array_merge(get_declared_classes(), get_defined_functions()["user"]) as $declared) {
        if (stripos($declared, $start[0]) !== 0) continue;
        $code = function_exists($declared) ? new \ReflectionFunction($declared) : new \ReflectionClass($declared);
        if (in_array(is_added($code->getFileName()), $others, true)) return is_added($code->getFileName());
    }
}

// An error for time or memory has no trace. The hooks that were running, or else the last file loaded, stand in.
function running_code() {
    $hooks = isset($GLOBALS["wp_current_filter"]) ? array_reverse($GLOBALS["wp_current_filter"]) : [];
    foreach ($hooks as $name) {
        $hook = $GLOBALS["wp_filter"][$name];
        foreach (is_object($hook) ? (array) $hook->callbacks[$hook->current_priority()] : [] as $callback) {
            if (is_added($file = file_of($callback["function"]))) return $file;
        }
    }
    $loaded = array_filter(array_slice(get_included_files(), -3), "WPDoctor\is_added");
    return end($loaded);
}

$page = new \ArrayObject(["bytes" => 0, "closed" => false]);
register_shutdown_function(function () use ($page) {
    $error = error_get_last();
    error_reporting(0);
    ini_set("memory_limit", "1G");
    answer("memory", memory_get_peak_usage());
    if ($error && $error["type"] & (E_ERROR | E_PARSE | E_COMPILE_ERROR | E_CORE_ERROR | E_USER_ERROR | E_RECOVERABLE_ERROR)) {
        list($message, $trace) = explode("\nStack trace:", $error["message"] . "\nStack trace:");
        $message = substr(preg_replace(["~ in /[^\\n]*:\\d+$~", "/\\s/"], ["", " "], $message), 0, 280);
        answer("error", ($error["type"] == E_PARSE ? "PHP Parse" : "PHP Fatal") . " error:  $message in $error[file] on line $error[line]");
        if (preg_match("~^#\\d+ (/.*/(plugins|mu-plugins|themes)/[^(]*)~m", $trace, $frame)) answer("frame", $frame[1]);
        if (preg_match("/^(Allowed memory|Maximum execution)/", $message)) answer("frame", running_code());
        if (preg_match("/(?:undefined (?:function|method|constant)|Class|Interface|Trait|compatible with) \\W?([\\w\\\\:]+)/", $message, $name)) {
            answer("parent", parent_of($name[1], is_added($error["file"])) ?: "");
        }
        answer("outcome", "fatal " . crc32(preg_replace("/\\d/", "", substr($message, 0, 60))));
    } else {
        while (ob_get_level() && ob_end_flush());
        $status = http_response_code() ?: 200;
        answer("outcome", $status >= 500 ? "status $status" : ($status >= 300 || $page["closed"] ? "whole" : "cut"));
    }
    exit(answer("end", true));
});
ob_start(function ($text) use ($page) {
    $page["closed"] = $page["closed"] || preg_match("~</(html|rss|feed|urlset)>|^\\s*[[{].*[]}]\\s*$~is", $text);
    return "";
});

foreach (environment($given) as $name => $value) {
    $_SERVER[$name] = $_ENV[$name] = $value;
    if (function_exists("putenv")) putenv("$name=$value");
}
list($path, $query) = explode("?", "$given[page]?");
$script = preg_match("~^/(wp-admin/)?[\\w-]+\\.php$~", $path) && is_file($given["root"] . $path) ? $path : "/index.php";
parse_str($query, $_GET);
$_REQUEST = $_GET;
$_SERVER = [
    "REQUEST_METHOD" => "GET", "REQUEST_URI" => $given["page"], "QUERY_STRING" => $query, "SERVER_PROTOCOL" => "HTTP/1.1",
    "SCRIPT_NAME" => $script, "PHP_SELF" => $script, "SCRIPT_FILENAME" => $given["root"] . $script, "DOCUMENT_ROOT" => $given["root"],
    "HTTPS" => $given["scheme"] == "https" ? "on" : "", "SERVER_PORT" => $given["scheme"] == "https" ? "443" : "80",
    "REMOTE_ADDR" => "127.0.0.1", "HTTP_USER_AGENT" => "WPDoctor", "HTTP_ACCEPT" => "text/html",
] + $_SERVER;
chdir(dirname($_SERVER["SCRIPT_FILENAME"]));
unset($given, $keep, $page, $path, $query, $script, $name, $value);
require $_SERVER["SCRIPT_FILENAME"];
'

READ_ONLY='findmnt -rn -o TARGET -O rw -t noproc,sysfs,cgroup,cgroup2,devpts,mqueue,autofs,nsfs | while read -r mount; do
    mount -n -o remount,bind,ro -- "$(printf %b "$mount")" || true
done
exec "$@"'

# Call it once, after open_vhost. The lock holds the host to one rehearsal at a time, and only root can take it.
prepare_rehearsals() {
    local word lock
    find_serving_php
    [[ ${ENCLOSE-} ]] || die "this host allows no namespaces, so $DOMAIN can't be run apart from its visitors"
    ENCLOSE+=(--mount)
    [[ ${SETTING[db_address]-} != localhost ]] || ENCLOSE+=(--net)
    ENCLOSE+=(bash -c "$READ_ONLY" rehearsal)

    DISABLED=$(sed -nE 's/^disable_functions *= *"?([a-z0-9_, ]*).*/\1/p' "${SITE_PHP[2]}/php.ini" 2>/dev/null) || true
    for word in "${SITE_PHP[@]}"; do [[ $word != -ddisable_functions=* ]] || DISABLED+=,${word#*=}; done
    DISABLED=${DISABLED//[^a-z0-9_,]/}
    exec {lock}</root
    flock -w 20 "$lock" || die "another rehearsal is still running"
}

# Fills ANSWER, and sets OUTCOME: `whole`, `cut`, `status N`, `fatal` and a number for the error, or `unfinished`.
# Usage: rehearse PAGE PLUGINS|*
# shellcheck disable=SC2034 # OUTCOME is for the caller.
rehearse() {
    OUTCOME=unfinished
    ask_php "$SETTINGS_FUNCTIONS$GUARDS$SERVE" page="$1" plugins="$2" root="$REAL_ROOT" domain="$DOMAIN" scheme="$SCHEME" \
        content="${SETTING[content]:-$CORE/wp-content}" environment="$SITE_ENVIRONMENT" silenced="$SILENCED" disabled="$DISABLED" -- \
        "$SITE_USER" "$REHEARSAL_SECONDS" "${SERVING_PHP[@]}" -dallow_url_fopen=0 "-ddisable_functions=$SILENCED,$DISABLED" || return 0
    OUTCOME=${ANSWER[outcome]##*$'\n'}
}

list_calls() {
    local what host file
    printf '%s\n' "${ANSWER[call]-}" | sort -u | while read -r what host file; do
        [[ ! $what ]] || item calls what="$what" host="$host" file="$file"
    done
}
