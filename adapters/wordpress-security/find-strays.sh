#!/bin/bash
# Looks for PHP among a site's uploads, and for dumps and copies of its settings where anybody could download them.
# Usage: find-strays.sh DOMAIN
source ../wordpress-wpcli/sites.sh

SHAPE+=([code]='[0-9]{1,10} /.{1,300}' [exposed]='/.{1,300}' [searched]='[0-9]{1,10} (true|false)')

# Plugins leave files that hold only a comment or an `exit`, to hide a folder's contents.
SEARCH='
function does_something($text) {
    $code = "";
    foreach (token_get_all($text) as $token) {
        if (is_string($token)) $code .= $token;
        elseif (!in_array($token[0], [T_OPEN_TAG, T_CLOSE_TAG, T_COMMENT, T_DOC_COMMENT, T_WHITESPACE, T_INLINE_HTML])) {
            $code .= $token[0] == T_CONSTANT_ENCAPSED_STRING ? "" : $token[1];
        }
    }
    return !preg_match("/^((header|http_response_code)\\((\\\$_SERVER\\[\\]\\.)?[\\d,]*\\);|defined\\(\\)(\\|\\||or))*((exit|die)(\\(\\d*\\))?(;.*)?)?$/is", $code);
}

$folders = is_dir("$given[content]/uploads") ? ["$given[content]/uploads"] : [];
for ($until = microtime(true) + 10, $count = 0; $folders && microtime(true) < $until;) {
    if (!($listing = opendir($folder = array_pop($folders)))) exit;
    while (($name = readdir($listing)) !== false && ($count % 4096 || microtime(true) < $until)) {
        $path = "$folder/$name";
        if ($name == "." || $name == "..") continue;
        $count++;
        if (preg_match("/\\.(jpe?g|png|gif|webp|avif|pdf|mp4)$/i", $name)) continue;
        if (is_dir($path) && !is_link($path)) $folders[] = $path;
        elseif (preg_match("/\\.(php\\d?|phtml|phar)$/i", $name) && does_something((string) head_of($path, 262144)) && ++$found <= 20) {
            answer("code", filectime($path) . " $path");
        }
    }
}
answer("searched", "$count " . ($folders || microtime(true) >= $until ? "false" : "true"));
foreach (preg_grep("/\\.(sql(\\.gz)?|zip|tar\\.gz|tgz)$|^wp-config\\.(php.+|(?!php).+)$/", scandir($given["root"])) as $name) answer("exposed", "$given[root]/$name");
answer("end", true);
'

open_domain "$1"
ask_php "$SEARCH" root="$REAL_ROOT" content="${SETTING[content]:-$CORE/wp-content}" -- \
    "$READER" 15 "$ANY_PHP" -n -d extension=tokenizer.so || die "the uploads of $1 could not be read"
read -r count whole < <(echo "${ANSWER[searched]}")
fields searched="$count"
[[ $whole == true ]] || unread "only the first $count of the uploads were searched"
printf '%s\n' "${ANSWER[code]-}" | while read -r at path; do [[ ! $at ]] || item code path="$path" written="$at"; done
printf '%s\n' "${ANSWER[exposed]-}" | sed 10q | while read -r path; do [[ ! $path ]] || item exposed path="$path"; done
