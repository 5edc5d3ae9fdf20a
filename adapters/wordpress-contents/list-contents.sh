#!/bin/bash
# Lists each site's plugins and themes from their files, and asks its database which are active and what
# subsites and administrators there are. WordPress is not booted.
source ../wordpress-wpcli/sites.sh
source ../wordpress-upkeep/admins.sh

SLUG='[A-Za-z0-9_.+ -]{1,64}'
SHAPE+=(
    [plugin]="$SLUG/[A-Za-z0-9_.+ -]{0,24}" [theme]="$SLUG/[A-Za-z0-9_.+ -]{0,24}" [too_many]=true
    [offer]="(plugin|theme|core) $SLUG/[A-Za-z0-9_.+-]{1,24}/[A-Za-z0-9_.+-]{1,24}"
    [active_plugin]=$SLUG [active_theme]=$SLUG [subsite]='[a-z0-9][a-z0-9._:-]{0,100}/[A-Za-z0-9._/-]{0,60}'
)

READ_HEADERS='
function tidy($text, $length) {
    return substr(preg_replace("/[^\\w.+ -]/", "_", $text), 0, $length);
}

function describe($kind, $slug, $file) {
    $head = strtr(head_of($file, 8192), "\r", "\n");
    $start = "~^(?:[ \\t]*<\\?php)?[ \\t/*#@]*";
    if (!preg_match("$start$kind Name:~mi", $head)) return false;
    preg_match("{$start}Version:(.*?)(\\*/|$)~mi", $head, $version);
    answer($kind, tidy($slug, 64) . "/" . tidy(trim($version[1]), 24));
    return true;
}

function entries($folder) {
    $names = file_exists($folder) ? scandir($folder) : [];
    if ($names === false) exit;
    return preg_grep("/^[^.]/", $names);
}

if (!is_executable($given["content"]) && !scandir($given["content"])) exit;
$plugins = "$given[content]/plugins";
$themes = "$given[content]/themes";
if (count(entries($plugins)) > 300 || count(entries($themes)) > 100) exit(answer("too_many", true));
foreach (entries($plugins) as $name) {
    if (!is_dir("$plugins/$name")) {
        if (substr($name, -4) == ".php") describe("plugin", substr($name, 0, -4), "$plugins/$name");
        continue;
    }
    foreach (array_merge(["$name.php"], preg_grep("/\\.php$/", entries("$plugins/$name"))) as $file) {
        if (describe("plugin", $name, "$plugins/$name/$file")) break;
    }
}
foreach (entries($themes) as $name) describe("theme", $name, "$themes/$name/style.css");
answer("end", true);
'

# The lists are serialized PHP. They are matched as text or read without classes, since an object can run code.
READ_STATE='
$active = option("active_plugins");
if ($given["multisite"] == "true") {
    $active .= rows("SELECT LEFT(meta_value, 65536) FROM {sitemeta} WHERE meta_key = \x27active_sitewide_plugins\x27 LIMIT 1")[0][0];
    foreach (rows("SELECT domain, path FROM {blogs} WHERE blog_id <> $given[main_blog] AND NOT deleted LIMIT 501") as $i => $blog) {
        answer($i < 500 ? "subsite" : "too_many", $i < 500 ? strtolower($blog[0]) . $blog[1] : true);
    }
}
preg_match_all("~:\"([^\"/]+)(?:/[^\"]*)?\\.php\"~", $active, $found);
foreach ($found[1] as $slug) answer("active_plugin", $slug);
foreach (["stylesheet", "template"] as $name) answer("active_theme", option($name));

// An offer that is older than the last update names a version that is installed by now.
foreach (["plugin" => "plugins", "theme" => "themes", "core" => "core"] as $kind => $name) {
    $row = $given["multisite"] == "true" ? "meta_value FROM {sitemeta} WHERE meta_key" : "option_value FROM {options} WHERE option_name";
    $known = (array) unserialize(rows("SELECT $row = \x27_site_transient_update_$name\x27 LIMIT 1")[0][0], ["allowed_classes" => ["stdClass"]]);
    foreach ((array) $known[$kind == "core" ? "updates" : "response"] as $file => $offer) {
        $offer = (array) $offer;
        list($slug, $version) = $kind == "core" ? ["wordpress", $offer["current"]] : [strtok($file, "/"), $offer["new_version"]];
        if (!preg_match("~^$kind " . preg_quote($slug, "~") . "/(.+)$~m", $given["installed"], $found)) continue;
        if (version_compare($version, $found[1], ">")) answer("offer", "$kind $slug/$found[1]/$version");
        if ($kind == "core") break;
    }
}
'

# Prints a list of extensions. The shapes above let nothing through that JSON would need escaped.
# Usage: extensions plugin|theme LINES ASKED
extensions() {
    local - IFS=$'\n' line comma='' active=''
    set -f
    printf ',"%ss":[' "$1"
    for line in $2; do
        [[ ! $3 ]] || active=',"active":false'
        [[ $'\n'${ANSWER[active_$1]-}$'\n' != *$'\n'"${line%/*}"$'\n'* || ! $3 ]] || active=',"active":true'
        printf '%s{"name":"%s","version":"%s"%s}' "$comma" "${line%/*}" "${line#*/}" "$active"
        comma=,
    done
    printf ']'
}

describe_contents() {
    local plugins='' themes='' kind offer comma='' listed='' asked='' subsites=''
    open_site "$1"
    if [[ ! ${SETTING[content]-} ]]; then
        if [[ $CORE ]] || is_hidden "$ROOT"; then unread "the settings of $DOMAIN are ${SETTING[source]-unreadable}"; fi
        return 0
    fi
    if ask_php "$READ_HEADERS" content="${SETTING[content]}" -- "$READER" "$PATIENCE" "$ANY_PHP" -n; then
        listed=true plugins=${ANSWER[plugin]-} themes=${ANSWER[theme]-}
    else
        unread "the plugins and themes of $DOMAIN ${ANSWER[too_many]+are too many, and }could not be listed"
    fi
    ANSWER=()
    # shellcheck disable=SC2034 # For ask_database.
    QUERY_INPUT=("installed=plugin ${plugins//$'\n'/$'\n'plugin }"$'\n'"theme ${themes//$'\n'/$'\n'theme }"$'\n'"core wordpress/${SETTING[version]-}")
    if ! in_a_hurry && ask_database "$READ_STATE$LIST_ADMINS" "$READER"; then
        asked=true
        [[ ! ${ANSWER[too_many]-} ]] || unread "only 500 of the subsites of $DOMAIN are listed"
        [[ ! ${ANSWER[subsite]-} ]] || subsites=$(printf '%s\n' "${ANSWER[subsite]}" | sort)
    else
        unread "the database of $DOMAIN could not be read${ANSWER[refused]+ (error ${ANSWER[refused]})}"
    fi

    printf '{"sites":{"key":'
    json_value "$KEY"
    printf ',"listed":%s,"asked":%s,"subsites":' "${listed:-false}" "${asked:-false}"
    json_words "$subsites"
    printf ',"admins":'
    json_words "${ANSWER[admin]-}"
    printf ',"offers":['
    while read -r kind offer; do
        [[ $kind ]] || continue
        printf '%s' "$comma" && json_object kind="$kind" name="${offer%%/*}" installed="$(echo "$offer" | cut -d / -f 2)" offered="${offer##*/}"
        comma=,
    done < <(printf '%s\n' "${ANSWER[offer]-}")
    printf ']'
    [[ ! $listed ]] || { extensions plugin "$plugins" "$asked" && extensions theme "$themes" "$asked"; }
    echo '}}'
}

load_sites
for_each describe_contents "${KEYS[@]}"
