# shellcheck shell=bash
# A site's settings: parsed where that is enough, and otherwise by running its configuration.

source ../lib/sockets.sh
source ../lib/wordpress.sh
source ./php.sh
source ./parse-config.sh

SQL_NAME='[A-Za-z0-9_$][A-Za-z0-9_$-]{0,63}'
SITE_URL='https?://[A-Za-z0-9._:-]{1,200}(/[A-Za-z0-9._/~%-]{0,100})?'
SHAPE+=(
    [version]='[0-9][A-Za-z0-9.-]{0,30}' [resolved]='true|false' [unreadable]=true [content]='/.{0,300}'
    [DB_NAME]=$SQL_NAME [prefix]=$SQL_NAME [DB_HOST]='[][A-Za-z0-9_.:/-]{0,200}' [login]='[0-9a-f]*:[0-9a-f]*'
    [multisite]='true|false' [home]='[a-z0-9][a-z0-9._-]{0,200}' [main_blog]='[0-9]{1,9}' [tls]='true|false'
    [redis]='[][A-Za-z0-9_.:/-]{1,200}' [WP_REDIS_DATABASE]='[0-9]{1,5}' [WP_REDIS_PREFIX]='[A-Za-z0-9_.:/-]{1,100}'
    [redis_login]='[0-9a-f]*' [redis_in_use]='true|false' [redis_salt]='[0-9a-f]{8}'
    [WP_HOME]=$SITE_URL [WP_SITEURL]=$SITE_URL [switches]='[A-Z_ ]{0,200}'
)

# Both ways end in `report`. A name that is there with no value is set to something unknown.
SETTINGS_FUNCTIONS='
function environment($given) {
    foreach (explode("\n", $given["environment"]) as $line) {
        list($name, $value) = explode("=", $line, 2);
        if ($name) $environment[$name] = $value;
    }
    return (array) $environment + ["HTTP_HOST" => $given["domain"], "SERVER_NAME" => $given["domain"]];
}

function report($given, $set, $whole) {
    $needed = ["DB_NAME", "DB_USER", "DB_PASSWORD", "DB_HOST", "prefix"];
    $unknown = preg_grep("/^(MULTISITE|WP_CONTENT_DIR|WP_REDIS_(HOST|PORT|PATH|SCHEME|DATABASE|PREFIX))$/",
        array_keys($set, null, true));
    $sure = function ($pattern) use ($whole, $unknown) { return $whole && !preg_grep("/^$pattern/", $unknown); };
    foreach ($needed as $name) if (!is_string($set[$name])) $unknown[] = $name;
    answer("resolved", $whole && !$unknown);

    foreach (["DB_NAME", "DB_HOST", "prefix", "WP_REDIS_PREFIX", "WP_HOME", "WP_SITEURL"] as $name) {
        if (is_string($set[$name])) answer($name, $set[$name]);
    }
    if (is_string($set["DB_PASSWORD"])) answer("login", bin2hex($set["DB_USER"]) . ":" . bin2hex($set["DB_PASSWORD"]));
    $switches = "/^(DISABLE_WP_CRON|WP_DEBUG(_DISPLAY|_LOG)?|SAVEQUERIES|WP_CACHE|DISALLOW_FILE_(EDIT|MODS)|AUTOMATIC_UPDATER_DISABLED)$/";
    answer("switches", implode(" ", preg_grep($switches, array_keys(array_filter($set)))));
    answer("tls", ((int) $set["MYSQL_CLIENT_FLAGS"] & 2048) != 0);
    answer("home", $set["DOMAIN_CURRENT_SITE"] ?: parse_url($set["WP_HOME"], PHP_URL_HOST));
    answer("main_blog", $set["BLOG_ID_CURRENT_SITE"] ?: 1);
    if ($set["MULTISITE"] || $sure("MULTISITE")) answer("multisite", (bool) $set["MULTISITE"]);

    $content = $set["WP_CONTENT_DIR"] ?: "$given[core]/wp-content";
    if ($set["WP_CONTENT_DIR"] || $sure("WP_CONTENT")) answer("content", realpath($content) ?: $content);

    if (!$sure("WP_REDIS")) return;
    $named = preg_grep("/^WP_REDIS_(HOST|PORT|PATH|DATABASE|PREFIX)$/", array_keys($set));
    $has_drop_in = stripos(head_of("$content/object-cache.php", 4096), "redis") !== false;
    answer("redis_in_use", $has_drop_in && !$set["WP_REDIS_DISABLED"]);
    if (!$named && !$has_drop_in) return answer("redis", "none");
    answer("redis_login", bin2hex($set["WP_REDIS_PASSWORD"]));
    // The salt may be a secret, and only whether two sites have the same one matters.
    answer("redis_salt", substr(sha1($set["WP_CACHE_KEY_SALT"]), 0, 8));
    $host = $set["WP_REDIS_SCHEME"] == "unix" ? $set["WP_REDIS_PATH"] : ($set["WP_REDIS_HOST"] ?: "127.0.0.1");
    answer("redis", $host[0] == "/" ? $host : $host . ":" . ($set["WP_REDIS_PORT"] ?: 6379));
    answer("WP_REDIS_DATABASE", (int) $set["WP_REDIS_DATABASE"]);
}
'

# wp-settings.php starts by loading files from the folder WPINC. With that defined as a folder that is
# not there, PHP stops just where WordPress would begin, whatever its version or its state.
RUN_CONFIG='
foreach (environment($given) as $name => $value) {
    $_SERVER[$name] = $_ENV[$name] = $value;
    if (function_exists("putenv")) putenv("$name=$value");
}
$_SERVER = ["REQUEST_URI" => "/", "REQUEST_METHOD" => "GET", "DOCUMENT_ROOT" => $given["root"]] + $_SERVER;
register_shutdown_function(function () use ($given) {
    error_reporting(0);
    $constants = get_defined_constants(true);
    $settings = array_map("strval", array_filter($constants["user"], "is_scalar"));
    $stopped = error_get_last();
    if (!preg_match("~/wp-settings\\.php~", "$stopped[file] $stopped[message]")) return;
    report($given, $settings + ["prefix" => $GLOBALS["table_prefix"]], true);
    answer("end", true);
});
define("ABSPATH", "$given[core]/");
define("WPINC", "wpdoctor-stops-here");
chdir($given["root"]);
ob_start(function () { return ""; }, 4096);
require $given["layout"] == "debian" ? ABSPATH . "wp-config.php" : $given["config"];
'

declare -A SETTING=()

# Fills SETTING for the located install. SETTING[source] says how that went: parsed, evaluated, unresolved,
# unreadable or missing. The site's code runs only if SITE_USER, SITE_PHP and MAY_EVALUATE are all set.
# Usage: read_settings READER
read_settings() {
    SETTING=([source]=unreadable)
    parse_config "$1" || return 0
    keep_answer
    if [[ ! $CONFIG ]]; then
        is_hidden /etc/wordpress && [[ $LAYOUT == debian ]] || SETTING[source]=missing
    elif [[ ${ANSWER[resolved]-} == true ]]; then
        SETTING[source]=parsed
    elif [[ ! ${ANSWER[unreadable]-} ]]; then
        SETTING[source]=unresolved
        if [[ ${MAY_EVALUATE-} && ${SITE_PHP-} ]] && may_run_code_as "$SITE_USER" &&
            ask_php "$SETTINGS_FUNCTIONS$RUN_CONFIG" "${INSTALL[@]}" -- "$SITE_USER" "$PATIENCE" "${SITE_PHP[@]}"; then
            SETTING=([source]=evaluated [version]=${SETTING[version]-})
            keep_answer
        fi
    fi
    [[ ! -v SETTING[DB_HOST] ]] || locate_database "${SETTING[DB_HOST]}"
}

# Fills ANSWER, and sets INSTALL to the program's input. Another program can follow it, and use its variables.
# Usage: parse_config READER [PROGRAM NAME=VALUE...]
parse_config() {
    INSTALL=(core="$CORE" config="$CONFIG" root="$REAL_ROOT" layout="$LAYOUT" domain="${DOMAIN-}")
    INSTALL+=(environment="${SITE_ENVIRONMENT-}")
    [[ $ANY_PHP ]] && ask_php "$SETTINGS_FUNCTIONS$PARSE_CONFIG${2-}" "${INSTALL[@]}" "${@:3}" -- \
        "$1" "$PATIENCE" "$ANY_PHP" -n -d extension=tokenizer.so
}

keep_answer() {
    local name
    for name in "${!ANSWER[@]}"; do SETTING[$name]=${ANSWER[$name]##*$'\n'}; done
}

# Reads DB_HOST as WordPress does. `db_server` is where PHP then connects, in one spelling: a socket,
# HOST:PORT, or `localhost` for PHP's default socket, which it takes for that name whatever the port.
locate_database() {
    local host=${1%%:/*} socket='' port=3306
    [[ $1 != *:/* ]] || socket=/${1#*:/}
    if [[ $host =~ ^(\[.*\]|[^:]*):([0-9]{1,5})$ ]]; then host=${BASH_REMATCH[1]} port=$((10#${BASH_REMATCH[2]})); fi
    SETTING+=([db_address]=${host:-localhost} [db_port]=$port [db_socket]=$socket [db_local]=true)
    if [[ ${host:-localhost} == localhost ]]; then
        SETTING[db_server]=localhost
        [[ ! $socket ]] || SETTING[db_server]=$(canonical_socket "$socket")
    else
        SETTING[db_server]=$(server_named "$host:$port")
        is_local_socket "${SETTING[db_server]}" || SETTING[db_local]=false
    fi
}

# A name counts as this host's if /etc/hosts says so. DNS is not asked about names that a site chooses.
server_named() {
    local address
    if [[ $1 != /* ]] && read -r address _ < <(getent -s files hosts -- "${1%:*}") && is_own_address "$address"; then
        echo "127.0.0.1:${1##*:}"
    else
        canonical_socket "$1"
    fi
}
