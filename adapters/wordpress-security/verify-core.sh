#!/bin/bash
# Lists the PHP and JavaScript files of WordPress's core that differ from the release, and PHP files that are no part of it.
# Usage: verify-core.sh DOMAIN ASK_WORDPRESS_ORG
source ../wordpress-wpcli/sites.sh

SHAPE+=([changed]='(differs|added|missing) [^ ].{0,200}' [checked]='[0-9]{1,6}')

# Without checksums, a file that was written well after the release was unpacked stands out.
COMPARE='
preg_match_all("~^([0-9a-f]{32}) +(?:usr/share/wordpress/)?(?!wp-content/|wp-config|usr/|var/|etc/)(\\S+\\.(?:php|js))$~m", $given["sums"], $lines);
preg_match_all("~\"(?!wp-content/|wp-config)([^\"]+\\.(?:php|js))\":\"([0-9a-f]{32})\"~", stripslashes($given["sums"]), $pairs);
$sums = array_combine($lines[2], $lines[1]) + array_combine($pairs[1], $pairs[2]);
if (!chdir($given["core"])) exit;
$files = preg_grep("/^(index|wp-(?!config).*|xmlrpc)\\.php$/", scandir("."));
foreach (["wp-admin", "wp-includes"] as $folder) {
    $all = new \RecursiveIteratorIterator(new \RecursiveDirectoryIterator($folder, \FilesystemIterator::SKIP_DOTS));
    foreach ($all as $file => $_) if (preg_match("/\\.(php|js)$/", $file)) $files[] = $file;
}
$unpacked = filectime("wp-includes/version.php");
foreach ($files as $file) {
    if (!$sums) $how = filectime($file) > $unpacked + 300 && filemtime($file) > filemtime("wp-includes/version.php") ? "differs" : "";
    elseif (isset($sums[$file])) $how = is_file($file) && md5_file($file) == $sums[$file] ? "" : "differs";
    // A package links to libraries that others bring, and does not list them.
    else $how = substr($file, -4) == ".php" && !($lines[0] && file_exists("/usr/share/wordpress/$file")) ? "added" : "";
    if ($how && ++$listed <= 50) answer("changed", "$how $file");
}
foreach (preg_grep("/\\.php$/", array_keys($sums)) as $file) if (!file_exists($file) && ++$listed <= 50) answer("changed", "missing $file");
answer("checked", count($files));
answer("end", true);
'

open_domain "$1"
[[ $CORE && ${SETTING[version]-} ]] || die "the version of WordPress in $REAL_ROOT is not known"
version=${SETTING[version]} sums='' reference=times
package=$(dpkg-query --show --showformat '${Version}' wordpress 2>/dev/null) || true
# Debian changes a few files, and a copy of its package is known by the licence that it lacks.
if [[ ${package%%[+-]*} == "$version" ]] && [[ $LAYOUT == debian || ! -e $CORE/license.txt ]]; then
    sums=$(</var/lib/dpkg/info/wordpress.md5sums) reference=package
elif [[ $2 == true ]] && has curl; then
    locale=$(as_user "$READER" 3 sed -nE "s/^.wp_local_package = '([a-zA-Z_]{2,20})';/\\1/p" "$CORE/wp-includes/version.php" | tr -cd a-zA-Z_)
    sums=$(curl --disable --silent --fail --max-time 6 --max-filesize 3000000 \
        "https://api.wordpress.org/core/checksums/1.0/?version=$version&locale=${locale:-en_US}") || sums=''
    if [[ $sums == *wp-settings.php* ]]; then reference=wordpress.org; else sums=''; fi
fi
ask_php "$COMPARE" core="$CORE" sums="$sums" -- "$READER" 20 "$ANY_PHP" -n || die "the core files of $1 could not be read"

fields reference="$reference" checked="${ANSWER[checked]%%$'\n'*}"
printf '%s\n' "${ANSWER[changed]-}" | while read -r how file; do
    [[ ! $how ]] || item files how="$how" path="$CORE/$file"
done
