# shellcheck shell=bash
# Queries a site's database with the site's own credentials, as its user. PHP's client reads no option
# files, and is told to send no file that a server asks for.

source ./settings.sh

SHAPE+=([refused]='[0-9]{1,5}')

# More input for the next program, as NAME=VALUE.
QUERY_INPUT=()

DATABASE_FUNCTIONS='
function connect($given) {
    list($user, $password) = array_map("hex2bin", explode(":", $given["login"]));
    mysqli_report(MYSQLI_REPORT_OFF);
    $link = mysqli_init();
    $link->options(MYSQLI_OPT_LOCAL_INFILE, 0);
    $link->options(MYSQLI_OPT_CONNECT_TIMEOUT, 2);
    $flags = $given["tls"] == "true" ? MYSQLI_CLIENT_SSL : 0;
    if ($link->real_connect($given["host"], $user, $password, $given["schema"], (int) $given["port"], $given["socket"] ?: null, $flags)) {
        return $link;
    }
    answer("refused", mysqli_connect_errno());
    exit;
}

// `{name}` stands for one of the tables of the site.
function rows($statement) {
    global $given, $link;
    $link = $link ?: connect($given);
    $result = $link->query(strtr($statement, ["{" => "`$given[prefix]", "}" => "`"]));
    if (!$result) { answer("refused", $link->errno); exit; }
    for ($rows = []; $row = $result->fetch_row();) $rows[] = $row;
    return $rows;
}

function option($name) {
    return rows("SELECT LEFT(option_value, 65536) FROM {options} WHERE option_name = \x27$name\x27 LIMIT 1")[0][0];
}
'

has_credentials() {
    [[ ${SETTING[login]-} && ${SETTING[DB_NAME]-} && ${SETTING[prefix]-} && ${SETTING[db_address]-} ]]
}

# Runs a program that can call `rows` and `option`, and fills ANSWER. No code of the site's runs in it.
# Usage: ask_database PROGRAM [--sealed] USER
ask_database() {
    local php=("${SITE_PHP[@]-}")
    [[ ${php[0]} ]] || php=("$ANY_PHP")
    ANSWER=()
    has_credentials && ask_php "$DATABASE_FUNCTIONS$1 answer(\"end\", true);" login="${SETTING[login]}" \
        host="${SETTING[db_address]}" port="${SETTING[db_port]}" socket="${SETTING[db_socket]}" tls="${SETTING[tls]-}" \
        schema="${SETTING[DB_NAME]}" prefix="${SETTING[prefix]}" main_blog="${SETTING[main_blog]:-1}" \
        multisite="${SETTING[multisite]-}" domain="${DOMAIN-}" "${QUERY_INPUT[@]}" -- "${@:2}" "$PATIENCE" "${php[@]}" \
        -d mysqlnd.net_read_timeout="${QUERY_SECONDS-2}"
}
