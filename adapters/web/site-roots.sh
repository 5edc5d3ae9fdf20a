# shellcheck shell=bash
# Tells which site a file or a process belongs to.

source ../wordpress-wpcli/runtime.sh
source ../lib/paths.sh

# Prints DOMAIN, the real root, PHP's user and the error log of each virtual host. A host whose web server can't be
# read has none, and what is found on it is then nobody's.
site_roots() (
    load_vhosts --quick
    load_runtimes
    while read_vhost; do
        find_php_user
        resolve "$ROOT"
        printf '%s\n' "$DOMAIN$FIELD$REAL$FIELD$SITE_USER$FIELD$ERROR_LOG"
    done < <(records vhost)
) 2>/dev/null

# It wants SITE_ROOTS in the environment. Of several names for one root, the shortest counts.
# shellcheck disable=SC2034 # For the awk programs.
WHOSE='
BEGIN {
    for (i = split(ENVIRON["SITE_ROOTS"], site_lines, "\n"); i; i--) {
        split(site_lines[i], site_line, ENVIRON["FIELD"])
        if (!(site_line[2] in root_site) || length(site_line[1]) < length(root_site[site_line[2]])) root_site[site_line[2]] = site_line[1]
        user_root[site_line[3]] = site_line[3] in has_site && user_root[site_line[3]] != site_line[2] ? "" : site_line[2]
        has_site[site_line[3]]
        name_root[site_line[1]] = site_line[2]
    }
}

function site_at(path) {
    while (path != "" && !(path in root_site)) if (!sub(/\/[^\/]*$/, "", path)) return ""
    return path == "" ? "" : root_site[path]
}

# Only if the user runs no other site.
function site_of(user) {
    return user in user_root ? site_at(user_root[user]) : ""
}
'
