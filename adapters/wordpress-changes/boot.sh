# shellcheck shell=bash
# Runs a program inside the site's WordPress, as the user that serves it. No cron is started.

source ../wordpress-wpcli/site.sh

SHAPE+=([failure]='[A-Za-z0-9_./ -]{1,300}')

BOOT='
foreach (environment($given) as $name => $value) {
    $_SERVER[$name] = $_ENV[$name] = $value;
    if (function_exists("putenv")) putenv("$name=$value");
}
$_SERVER += ["REQUEST_METHOD" => "GET", "REQUEST_URI" => "/", "REMOTE_ADDR" => "127.0.0.1", "HTTPS" => $given["scheme"] == "https" ? "on" : ""];
$wpdoctor = $given;
define("WP_DISABLE_FATAL_ERROR_HANDLER", true);
$wp_filter["pre_get_ready_cron_jobs"][10][] = ["function" => "__return_empty_array", "accepted_args" => 0];
$wp_filter["enable_loading_advanced_cache_dropin"][10][] = ["function" => function () { return false; }, "accepted_args" => 0];
register_shutdown_function(function () {
    $error = error_get_last();
    if ($error && $error["type"] & (E_ERROR | E_PARSE | E_COMPILE_ERROR | E_USER_ERROR)) answer("failure", "a fatal error in $error[file] on line $error[line]");
});
ob_start(function () { return ""; });
chdir($given["core"]);
require "$given[core]/wp-load.php";
$given = $wpdoctor;
'

# Call it after open_vhost. FIRST_PHP runs before WordPress does. Usage: run_wordpress SECONDS PROGRAM [NAME=VALUE...]
run_wordpress() {
    find_serving_php
    ask_php "$SETTINGS_FUNCTIONS${FIRST_PHP-}$BOOT$2 answer(\"end\", true);" core="$CORE" domain="$DOMAIN" scheme="$SCHEME" \
        environment="$SITE_ENVIRONMENT" "${@:3}" -- "$SITE_USER" "$1" "${SERVING_PHP[@]}" -dmax_execution_time=0 ||
        die "WordPress stopped${ANSWER[failure]+ with ${ANSWER[failure]%%$'\n'*}}"
}
