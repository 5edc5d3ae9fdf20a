# shellcheck shell=bash
# Adds code to the chosen site, as its owner would.

# Writes standard input to a file of the site's. Usage: put_file PATH
put_file() {
    inside runuser -u "$OWNER" -- mkdir -p "${1%/*}"
    inside runuser -u "$OWNER" -- tee "$1" >/dev/null
}

# Installs standard input as a must-use plugin. Usage: add_must_use NAME
add_must_use() {
    put_file "$CONTENT/mu-plugins/$1.php"
}

# Installs or replaces a plugin, whose code is on standard input. Usage: write_plugin SLUG [HEADER]
write_plugin() {
    { printf '<?php\n/*\n * Plugin Name: %s\n * Version: 1.0\n * %s\n */\n' "${1^}" "${2-}" && cat; } |
        put_file "$CONTENT/plugins/$1/$1.php"
}

# Likewise, and switches it on without running it.
add_plugin() {
    local list
    write_plugin "$@"
    list=$(sql "SELECT option_value FROM ${PREFIX}options WHERE option_name = 'active_plugins'")
    # shellcheck disable=SC2016 # PHP's variables.
    list=$(inside php -r '$all = unserialize($argv[1]); $all[] = $argv[2]; sort($all); echo serialize($all);' "$list" "$1/$1.php")
    sql "UPDATE ${PREFIX}options SET option_value = '$list' WHERE option_name = 'active_plugins'"
}

# Puts standard input where every request runs it, and sets COMPONENT and CODE_FILE to where that is.
add_code() {
    COMPONENT=$PLUGIN
    case $(pick plugin must-use theme) in
    plugin)
        CODE_FILE=$CONTENT/plugins/$PLUGIN/$PLUGIN.php
        add_plugin "$PLUGIN"
        return
        ;;
    must-use) CODE_FILE=$CONTENT/mu-plugins/$PLUGIN.php ;;
    theme)
        # shellcheck disable=SC2034 # For `report`. A site can do without a plugin, but not without its theme.
        remediable=false
        COMPONENT=$(sql "SELECT option_value FROM ${PREFIX}options WHERE option_name = 'stylesheet'")
        CODE_FILE=$CONTENT/themes/$COMPONENT/functions.php
        inside install --owner="$OWNER" --mode=644 /dev/null "$CODE_FILE"
        ;;
    esac
    { echo '<?php' && cat; } | put_file "$CODE_FILE"
    # OPcache looks at a file again after two seconds.
    sleep 2
}

# Makes the requests for which a PHP condition holds take half a second. They end before WordPress loads the
# theme, so that a flood costs the machine little. Usage: slow_requests CONDITION [STATUS]
slow_requests() {
    add_must_use catalogue <<PHP
<?php
if ( $1 ) {
	usleep( 500000 );
	http_response_code( ${2-200} );
	exit( '<html></html>' );
}
PHP
}

# Gives the chosen site an object cache in Redis.
use_redis() {
    put_file "$CONTENT/object-cache.php" <"$LAB/lib/object-cache.php"
    await_status 200
}
