#!/bin/bash
# Serves a page apart from the live site and, if it fails, looks for the fewest plugins with which it still does.
# Usage: rehearse.sh DOMAIN PAGE
source ./rehearsal.sh
source ./errors.sh

page=${2:-/}
DEADLINE=30

fails_with() {
    ((SECONDS < DEADLINE)) || { unread "the search for the plugins at fault ran out of time" && exit; }
    rehearse "$page" "$*"
    [[ $OUTCOME == "$failure" ]]
}

# The last plugin of the shortest failing run is needed for the failure. Each that is found stays on, while
# the search goes on among those before it.
find_culprits() {
    local low high=${#plugins[@]} middle
    culprits=()
    # The error usually names the one plugin at fault, which spares the search.
    if [[ $error =~ .*\ in\ /.*/plugins/([^/]+)/ || $frame =~ /plugins/([^/]+)/ ]]; then
        culprits=("${BASH_REMATCH[1]}")
        [[ " ${plugins[*]} " != *" ${culprits[0]} "* ]] || ! fails_with "${culprits[0]}" || return 0
        culprits=()
    fi
    until ((high == 0)) || fails_with "${culprits[@]}"; do
        low=0
        while ((high - low > 1)); do
            middle=$(((low + high) / 2))
            if fails_with "${plugins[@]:0:middle}" "${culprits[@]}"; then high=$middle; else low=$middle; fi
        done
        culprits=("${plugins[--high]}" "${culprits[@]}")
    done
}

# Prints when a file of a plugin last changed.
changed_at() {
    as_user "$SITE_USER" "$PATIENCE" sh -c 'find "$1" "$1.php" -type f -printf "%Ts\n" | sort -n | tail -n 1' sh \
        "${SETTING[content]:-$CORE/wp-content}/plugins/$1" | tr -cd 0-9 | cut -c -10
}

open_vhost "$1"
[[ $CORE ]] || die "$REAL_ROOT holds no WordPress"
prepare_rehearsals
rehearse "$page" '*'
failure=$OUTCOME error=${ANSWER[error]-} frame=${ANSWER[frame]-} parent=${ANSWER[parent]-}
[[ $error != *"Read-only file system"* ]] || die "$1 does not run unless it may write files"
mapfile -t plugins < <(printf '%s' "${ANSWER[plugin]-}" | awk '!seen[$0]++')

fields outcome="${failure%% *}" parent="${parent%%$'\n'*}"
[[ ! $error ]] || printf '%(%s)T\037php\037own\037%s Stack trace: %s\n' -1 "${error%%$'\n'*}" "${frame%%$'\n'*}" | group_errors
list_calls

[[ $failure != @(whole|unfinished) ]] || exit 0
find_culprits
for plugin in "${culprits[@]}"; do
    OUTCOME=$failure
    ((${#culprits[@]} == 1)) || rehearse "$page" "$plugin"
    memory=${ANSWER[memory]-0}
    item culprits plugin="$plugin" works_alone="$(truth test "$OUTCOME" = whole)" changed="$(changed_at "$plugin")" \
        memory="${memory%%$'\n'*}"
done
