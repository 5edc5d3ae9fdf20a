#!/bin/bash
# Looks at the few files on which every request depends, with the rights of those who must open them.
# Usage: inspect-files.sh DOMAIN
source ../wordpress-wpcli/sites.sh

SHAPE+=(
    [blocked]='(read|write|enter) [0-7]{3,4} [0-9]{1,10} /.{0,300}' [maintenance]='[0-9]{1,10}' [unpacked]='[0-9]{1,10}'
    [config_bytes]='[0-9]{1,10}' [config_whole]='true|false' [prepend]='(\.user\.ini|\.htaccess) /.{0,300}'
)

RIGHTS='
// Names the first folder on the way that is shut, or else the path itself.
function check($need, $path) {
    for ($names = explode("/", $path), $n = 2; $n <= count($names); $n++) {
        $step = implode("/", array_slice($names, 0, $n));
        if (!file_exists($step)) return;
        $last = $n == count($names);
        if (is_dir($step) && !file_exists("$step/.")) $need = "enter";
        elseif (!$last || $need == "enter" || ($need == "read" ? is_readable($step) : is_writable($step))) continue;
        return answer("blocked", sprintf("%s %04o %d %s", $need, fileperms($step) & 07777, fileowner($step), $step));
    }
}
'

AS_PHP='
foreach (["$given[root]/index.php", $given["config"], "$given[core]/wp-settings.php", "$given[core]/wp-includes/load.php"] as $file) {
    check("read", $file);
}
foreach (["plugins", "themes"] as $folder) check("enter", "$given[content]/$folder");
foreach (["", gmdate("/Y"), gmdate("/Y/m")] as $folder) $uploads = is_dir("$given[content]/uploads$folder") ? "/uploads$folder" : $uploads;
if ($uploads) check("write", $given["content"] . $uploads);

// A flag that works out its own time never expires.
if (($flag = head_of("$given[core]/.maintenance", 1000)) && preg_match("/upgrading\\s*=\\s*(\\d+)?/", $flag, $found)) {
    answer("maintenance", $found[1] ?: time());
}
answer("unpacked", max(array_map("filemtime", glob("$given[content]/upgrade/*") ?: []) ?: [0]));

if (($text = head_of($given["config"], 1 << 20)) !== false) {
    $code = "";
    foreach (token_get_all($text) as $token) $code .= is_string($token) ? $token : token_name($token[0]);
    answer("config_bytes", strlen($text));
    // A whole file loads WordPress, or hands over to another file at its end. Those of Debian do neither.
    answer("config_whole", $given["layout"] == "debian" ? $text != "" : (bool) preg_match(
        strpos($text, "wp-settings.php") ? "/T_(REQUIRE|INCLUDE)[^;]*(;|T_CLOSE_TAG)/" : "/T_(REQUIRE|INCLUDE)[^;]*;[^;]*$/", $code));
}

foreach ([".user.ini", $given["handler"] == "mod_php" ? ".htaccess" : ""] as $name) {
    preg_match("~^\\s*(?:php_value +)?auto_prepend_file[ =]+[\"\x27]?(/[^\"\x27\\r\\n;]*[^\"\x27\\s;])~m", head_of("$given[root]/$name", 65536), $found);
    if ($found && !file_exists($found[1])) answer("prepend", "$name $found[1]");
}
'

# Usage: look_as USER PROGRAM
look_as() {
    local need mode uid path
    ask_php "$RIGHTS$2"' answer("end", true);' root="$REAL_ROOT" core="$CORE" config="$CONFIG" layout="$LAYOUT" \
        content="${SETTING[content]:-$CORE/wp-content}" handler="$HANDLER" -- \
        "$1" "$PATIENCE" "$ANY_PHP" -n -d extension=tokenizer.so || die "the files of $DOMAIN could not be looked at as $1"
    printf '%s\n' "${ANSWER[blocked]-}" | sort -u | while read -r need mode uid path; do
        [[ ! $need ]] || item blocked user="$1" need="$need" path="$path" mode="$mode" owner="$(id -un "$uid" 2>/dev/null || echo "$uid")"
    done
}

open_domain "$1"
[[ $CORE ]] || die "$REAL_ROOT holds no WordPress"
[[ $SITE_USER ]] || die "the user that runs the PHP of $1 is not known"
[[ $SITE_USER != root ]] || die "the PHP of $1 runs as root, whose rights are never used on a site's files"

worker=$(records worker | SERVER=$SERVER awk -F "$FIELD" '$1 == ENVIRON["SERVER"] { print $2 }')
[[ ${worker:-root} == @(root|"$SITE_USER") ]] || look_as "$worker" 'check("enter", $given["root"]);'

look_as "$SITE_USER" "$AS_PHP"
keep_answer
updaters=$(pgrep --count --full --uid "$SITE_USER,$OWNER" -- '(wp|wp-cli[.a-z]*) .*(update|upgrade|install)|composer') || true
fields maintenance="${SETTING[maintenance]-}" unpacked="${SETTING[unpacked]-0}" updaters="${updaters:-0}"
fields config_bytes="${SETTING[config_bytes]-}" config_whole="${SETTING[config_whole]-}"
[[ ! ${SETTING[prepend]-} ]] || item lost_prepends source="$REAL_ROOT/${SETTING[prepend]%% *}" file="${SETTING[prepend]#* }"
