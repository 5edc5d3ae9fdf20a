#!/bin/bash
# Works out what an update would replace, and with what.
# Usage: plan-update.sh DOMAIN KIND VERSION 'HELD...' SLUG|all|PACKAGE...
source ./packages.sh

open_packages "$1" "$2"
version=$3 held=" $4 " slugs=() packages=()
for word in "${@:5}"; do
    if [[ $word == */* ]]; then packages+=("$word"); else slugs+=("$word"); fi
done
((${#slugs[@]} + ${#packages[@]})) || die "name a $KIND, or all, or give a package"
[[ ! $version || (${#slugs[@]} -le 1 && ${slugs[0]-} != all) ]] || die "a version goes with one $KIND"
declare -A planned=()

# SOURCE is a package, or the server of one that the site has been offered. Usage: plan SLUG VERSION SOURCE [DIGEST]
plan() {
    local path=$FOLDER/$1
    [[ $KIND != core ]] || path=$FOLDER
    if [[ $held == *" $1 "* ]]; then
        item skipped text="$1 is held back" missing=false
    elif [[ ${INSTALLED[$1]} == "$2" && $3 != */* ]]; then
        item skipped text="$1 is at $2 already" missing=false
    elif as_owner test -L "$path" -o "$KIND" != core -a -e "$path/.git"; then
        item obstacles text="$path is a link or a git checkout, so something else deploys it"
    else
        planned[$1]=true
        item items name="$1" path="$path" installed="${INSTALLED[$1]}" wanted="$2" order="$1 $2 ${4:--} $3" \
            text="$1 from ${INSTALLED[$1]} to $2 (from ${3%%\?*})" downgrade="$(truth is_newer "${INSTALLED[$1]}" "$2")"
    fi
}

is_installed() {
    [[ ${INSTALLED[$1]-} ]] || { item skipped text="$1 is not installed" missing=true && false; }
}

plan_packages() {
    local package digest
    scratch=$(as_owner mktemp -d)
    trap 'as_owner rm -rf -- "$scratch"' EXIT
    for package in "${packages[@]}"; do
        fetch_package "$package" "$scratch/package.zip"
        read_zip "$scratch/package.zip"
        # A vendor's server may pack the same files anew for each download.
        digest=''
        [[ $package != /* ]] || digest=$(as_owner sha256sum "$scratch/package.zip" | cut -c -64)
        [[ ${INSTALLED[$ZIP_SLUG]-} || ${#slugs[@]}${#packages[@]} != 11 || $ZIP_FOLDER ]] || ZIP_SLUG=${slugs[0]}
        [[ " ${slugs[*]:-$ZIP_SLUG} " == *\ @(all|"$ZIP_SLUG")\ * ]] || die "the package holds $ZIP_SLUG, which was not asked for"
        [[ ${version:-$ZIP_VERSION} == "$ZIP_VERSION" ]] || die "the package holds version $ZIP_VERSION of $ZIP_SLUG, not $version"
        ! is_installed "$ZIP_SLUG" || plan "$ZIP_SLUG" "$ZIP_VERSION" "$package" "$digest"
        [[ $KIND != core ]] || fields migrates="$(truth test "$ZIP_SCHEMA" != "$(schema_now)")"
    done
}

schema_now() {
    as_owner sed -nE 's/^.wp_db_version = ([0-9]+).*/\1/p' "$CORE/wp-includes/version.php"
}

plan_offer() {
    local wanted=${2:-${OFFERED[$1]-}} server
    if [[ ! $wanted ]]; then
        item skipped text="$1 has been offered no update" missing=false
    elif server=$(server_in "$(address_of "$1" "$wanted")") || [[ $held == *" $1 "* || ${INSTALLED[$1]} == "$wanted" ]]; then
        plan "$1" "$wanted" "$server"
    else
        item skipped text="$1 has no download for $wanted, so give its zip as the package" missing=true
    fi
}

# Prints those that are a parent or an add-on of one that is planned, and have been offered an update of their own.
partners() {
    local slug other
    for other in "${!OFFERED[@]}"; do
        for slug in "${!planned[@]}"; do
            [[ ! ${seen[$other]-} && (${PARENTS[$slug]} == *" $other "* || ${PARENTS[$other]} == *" $slug "*) ]] || continue
            echo "$other"
        done
    done | sort -u
}

declare -A seen=()
if ((${#packages[@]})); then
    plan_packages
    # A site that does not boot can still be given a package.
    (load_offers) 2>/dev/null && load_offers
else
    load_offers
    [[ ${slugs[*]} != all ]] || mapfile -t slugs < <(printf '%s\n' "${!OFFERED[@]}" | sort | grep . || true)
    for slug in "${slugs[@]}"; do
        [[ ${seen[$slug]-} ]] || ! is_installed "$slug" || plan_offer "$slug" "$version"
        seen[$slug]=true
    done
    # Only the second part of a version changes the tables.
    [[ $KIND != core ]] || fields migrates="$(truth test "$(echo "${version:-${OFFERED[wordpress]-}}" | cut -d . -f -2)" != \
        "$(echo "${INSTALLED[wordpress]}" | cut -d . -f -2)")"
fi
for slug in "${!planned[@]}"; do seen[$slug]=true; done
while mapfile -t more < <(partners) && ((${#more[@]})); do
    for slug in "${more[@]}"; do
        plan_offer "$slug"
        seen[$slug]=true
        [[ ${planned[$slug]-} ]] || item left_behind name="$slug"
    done
done
[[ ! $(as_owner find "$CORE/.maintenance" -mmin -10 2>/dev/null) ]] || item obstacles text="$1 is in maintenance, so another update may be running"
fields kind="$KIND"
