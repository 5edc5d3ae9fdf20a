# shellcheck shell=bash
# Runs small PHP programs as a site's user. PHP is the one reader of its syntax, and the one database
# client, that every WordPress host has. The programs keep to PHP 5.6, and hold no single quote.

source ../lib/site-user.sh

# LiteSpeed and Plesk may put no `php` on the path.
ANY_PHP=
for ANY_PHP in /usr/{local/,}bin/php /bin/php /usr/local/lsws/lsphp*/bin/php /opt/plesk/php/*/bin/php ''; do
    [[ ! -x $ANY_PHP ]] || break
done

# `$given` holds the program's input, and `answer` prints a field. The namespace keeps these apart from
# the functions of a site.
PHP_PRELUDE='
namespace WPDoctor;
error_reporting(0);
$given = [];
foreach (explode("\0", stream_get_contents(STDIN), -1) as $pair) {
    list($name, $value) = explode("=", $pair, 2);
    $given[$name] = $value;
}

function answer($name, $value) {
    if (is_bool($value)) $value = $value ? "true" : "false";
    if (is_scalar($value) && !preg_match("/[\\x00-\\x1f]/", $value)) fwrite(STDOUT, "\nwpdoctor $name $value\n");
}

function head_of($file, $bytes) {
    return is_file($file) ? file_get_contents($file, false, null, 0, $bytes) : false;
}
'

# What each field must look like. The user who runs a program can make it print anything.
declare -A SHAPE=([end]=true)
declare -A ANSWER=()

# Fills ANSWER with a program's fields, a line for each time that one was given. It fails unless the
# program reached its end. The input, which may hold secrets, goes through a pipe.
# Usage: ask_php PROGRAM NAME=VALUE... -- [--sealed] USER SECONDS PHP [OPTION...]
ask_php() {
    local program=$1 input=() lines line name
    shift
    while [[ $1 != -- ]]; do
        input+=("$1")
        shift
    done
    mapfile -t lines < <(printf '%s\0' "${input[@]}" |
        as_user "${@:2}" -d display_errors=0 -d log_errors=0 -d auto_prepend_file= -r "$PHP_PRELUDE$program")
    ANSWER=()
    for line in "${lines[@]}"; do
        [[ $line =~ ^wpdoctor\ ([A-Za-z_]+)\ ([^[:cntrl:]]*)$ ]] || continue
        name=${BASH_REMATCH[1]} line=${BASH_REMATCH[2]}
        [[ ${SHAPE[$name]-} && ${#line} -le 600 && $line =~ ^(${SHAPE[$name]})$ ]] || continue
        ANSWER[$name]=${ANSWER[$name]+${ANSWER[$name]}$'\n'}$line
    done
    [[ ${ANSWER[end]-} ]]
}
