# shellcheck shell=bash
# Plugins, themes and WordPress itself: what is installed, what is offered, and what a zip holds.

source ./boot.sh
source ../lib/owner.sh

MAX_PACKAGE_BYTES=$((512 << 20))
SLUG='[A-Za-z0-9_][A-Za-z0-9_.+-]{0,63}' VERSION='[A-Za-z0-9_.+-]{1,24}'
SHAPE+=(
    [installed]="$SLUG $VERSION( $SLUG)*" [offer]="$SLUG $VERSION (-|https?://[!-~]{1,480})" [listed]=$SLUG
    [holds]="$SLUG $VERSION [0-9]{1,12} [0-9]{1,9} [0-9.]{1,12} [0-9.]{1,12} [A-Za-z0-9_.+/-]{0,100}"
)

# `describe` takes a folder on the disk or in a zip, and gives its version and its header, or nothing.
HEADERS='
function field($head, $name) {
    return preg_match("~^(?:[ \\t]*<\\?php)?[ \\t/*#@]*$name:(.*?)(\\*/|$)~mi", $head, $found) ? trim($found[1]) : "";
}

function describe($kind, $path) {
    if ($kind == "core") {
        $head = head_of("$path/wp-includes/version.php", 8192);
        return preg_match("/wp_version = .([\\w.-]+)/", $head, $found) ? [$found[1], $head] : null;
    }
    $names = $kind == "theme" ? ["style.css"] : array_merge([basename($path) . ".php"], preg_grep("/\\.php$/", scandir($path) ?: []));
    foreach ($names as $name) {
        $head = strtr(head_of("$path/$name", 8192), "\r", "\n");
        if (field($head, "$kind Name")) return [substr(preg_replace("/[^\\w.+-]/", "_", field($head, "Version")), 0, 24) ?: "0", $head];
    }
}
'

# A theme's parent is its template. A paid add-on often says so only by its name.
LIST_INSTALLED='
foreach ($given["kind"] == "core" ? ["wordpress"] : scandir($given["folder"]) as $slug) {
    $path = $given["kind"] == "core" ? $given["folder"] : "$given[folder]/$slug";
    if ($slug[0] == "." || !is_dir($path) || !list($version, $head) = describe($given["kind"], $path)) continue;
    preg_match_all("/[\\w.+-]+/", field($head, "(?:Requires Plugins|Template)") . " " . preg_filter("/-(pro|premium)$/", "", $slug), $parents);
    answer("installed", trim("$slug $version " . implode(" ", $parents[0])));
}
'

# Premium plugins add their offers through filters, so WordPress itself is asked. An address may hold a licence key, and
# never leaves the host.
LIST_OFFERS='
$found = get_site_transient($given["kind"] == "core" ? "update_core" : "update_$given[kind]s");
$each = function ($list) use ($found) { return isset($found->$list) ? (array) $found->$list : []; };
foreach ($each("updates") as $offer) {
    if ($offer->response == "upgrade") { answer("offer", "wordpress $offer->current " . ($offer->download ?: "-")); break; }
}
foreach ($each("response") + $each("no_update") as $file => $offer) {
    $offer = (array) $offer + ["package" => "", "new_version" => ""];
    if (strpos($offer["package"], "https://downloads.wordpress.org/") === 0) answer("listed", strtok($file, "/"));
    if (isset($found->response[$file])) answer("offer", strtok($file, "/") . " $offer[new_version] " . ($offer["package"] ?: "-"));
}
'

READ_ZIP='
try {
    $zip = new \PharData($given["zip"]);
    $top = preg_grep("/^(\\.|__MACOSX$)/", scandir("phar://$given[zip]"), PREG_GREP_INVERT);
    $inner = count($top) == 1 && is_dir("phar://$given[zip]/" . reset($top)) ? reset($top) : "";
    list($version, $head) = describe($given["kind"], rtrim("phar://$given[zip]/$inner", "/")) ?: exit(answer("failure", "it is damaged or holds no $given[kind]"));
    $bytes = 0;
    foreach (new \RecursiveIteratorIterator($zip) as $file) {
        // Phar checks the sum of a file as it opens it, but not as it unpacks it.
        if (!fopen($file->getPathname(), "r")) throw new \Exception();
        $bytes += $file->getSize() + 4096;
    }
    $number = function ($text) { return preg_match("/[0-9][0-9.]{0,10}/", $text, $found) ? $found[0] : 0; };
    $setting = function ($name) use ($head, $number) { return $number(strstr((string) strstr($head, "\n\$$name ="), ";", true)); };
    $slug = $given["kind"] == "core" ? "wordpress" : ($inner ?: "unnamed");
    $php = $setting("required_php_version") ?: $number(field($head, "Requires PHP"));
    answer("holds", "$slug $version $bytes " . $setting("wp_db_version") . " $php " . $number(field($head, "Requires at least")) . " $inner");
    if ($given["into"]) $zip->extractTo($given["into"]);
    answer("end", true);
} catch (\Exception $error) {
    answer("failure", $given["into"] && disk_free_space($given["into"]) < 1e6 ? "the disk filled as it was unpacked" : "it is damaged or no zip");
}
'

declare -A INSTALLED=() PARENTS=() OFFERED=() ADDRESS_OF=() LISTED=()

# Sets KIND, FOLDER, INSTALLED and PARENTS, and who acts on the files. Usage: open_packages DOMAIN plugin|theme|core
open_packages() {
    local slug version parents
    open_vhost "$1"
    [[ $LAYOUT == standard ]] || die "$1 is ${LAYOUT:-no WordPress}, whose files another tool owns"
    KIND=$2 FOLDER=${SETTING[content]:-$CORE/wp-content}/$2s
    [[ $KIND != core ]] || FOLDER=$CORE
    act_as_owner_of "$ROOT"
    act_as_owner_of "$FOLDER"
    [[ $ACTOR == "$(stat -c %u -- "$REAL_ROOT")" || $ACTOR == "$(id -u -- "$SITE_USER")" ]] || die "$FOLDER belongs to another user than $1"
    ask_php "$HEADERS$LIST_INSTALLED answer(\"end\", true);" kind="$KIND" folder="$FOLDER" -- "$READER" 20 "$ANY_PHP" -n ||
        die "$FOLDER could not be listed"
    # shellcheck disable=SC2034 # They are for the caller.
    while read -r slug version parents; do
        [[ ! $slug ]] || INSTALLED[$slug]=$version PARENTS[$slug]=" $parents "
    done < <(printf '%s\n' "${ANSWER[installed]-}")
}

is_newer() {
    "$ANY_PHP" -n -r 'exit((int) !version_compare($argv[1], $argv[2], ">"));' -- "$1" "$2"
}

load_offers() {
    local slug version address
    run_wordpress 60 "$LIST_OFFERS" kind="$KIND"
    for slug in ${ANSWER[listed]-}; do LISTED[$slug]=true; done
    while read -r slug version address; do
        [[ $slug && ${INSTALLED[$slug]-} ]] || continue
        ! is_newer "$version" "${INSTALLED[$slug]}" || OFFERED[$slug]=$version ADDRESS_OF[$slug]=$address
    done < <(printf '%s\n' "${ANSWER[offer]-}")
}

# Prints where a version is to be had, or nothing. Another author's plugin may have the same slug on wordpress.org, so
# that is asked only for those that came from there. Usage: address_of SLUG VERSION
address_of() {
    if [[ ${OFFERED[$1]-} == "$2" ]]; then
        echo "${ADDRESS_OF[$1]#-}"
    elif [[ $KIND == core ]]; then
        echo "https://downloads.wordpress.org/release/wordpress-$2.zip"
    elif [[ ${LISTED[$1]-} ]]; then
        echo "https://downloads.wordpress.org/$KIND/$1.$2.zip"
    fi
}

server_in() {
    [[ $1 =~ ^https?://([^/?#]*@)?([A-Za-z0-9.:-]+) ]] && echo "${BASH_REMATCH[2]}"
}

# Copies a package to a file of the owner's. A path is read as root, since an administrator may have put it anywhere.
# Usage: fetch_package URL|PATH FILE
fetch_package() {
    if [[ $1 == /* ]]; then
        [[ -f $1 ]] || die "there is no file $1 on this host"
        [[ $(head -c 2 -- "$1" | tr -d '\0') == PK ]] || die "$1 is no zip"
        head -c "$MAX_PACKAGE_BYTES" -- "$1" | as_owner dd of="$2" bs=1M status=none || die "the disk has no room for a copy of $1"
    else
        printf 'url = "%s"\n' "${1//[\"\\]/}" | as_owner curl --disable --config - --silent --show-error --fail --location --globoff \
            --proto =http,https --proto-redir "=https,${1%%:*}" --max-filesize "$MAX_PACKAGE_BYTES" --max-time 240 --output "$2" ||
            die "the package could not be downloaded from $(server_in "$1") (curl's status is $?)"
    fi
}

# Sets what a zip holds, and unpacks it if there is a folder for that. Phar keeps each file inside it.
# Usage: read_zip FILE [FOLDER]
# shellcheck disable=SC2034 # They are for the caller.
read_zip() {
    local said
    said=$(printf '%s\0' kind="$KIND" zip="$1" into="${2-}" |
        as_owner "$ANY_PHP" -d display_errors=0 -d memory_limit=1G -d auto_prepend_file= -r "$PHP_PRELUDE$HEADERS$READ_ZIP") || true
    [[ $said != *'wpdoctor failure '* ]] || die "the package can't be used: ${said##*wpdoctor failure }"
    [[ $said == *'wpdoctor end true' && $said =~ wpdoctor\ holds\ (${SHAPE[holds]}) ]] || die "the package could not be read"
    read -r ZIP_SLUG ZIP_VERSION ZIP_BYTES ZIP_SCHEMA ZIP_PHP ZIP_WORDPRESS ZIP_FOLDER < <(echo "${BASH_REMATCH[1]}")
}
