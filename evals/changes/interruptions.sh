# shellcheck shell=bash disable=SC2016 # The quoted code is the host's.
# Updates of WordPress itself, with its many paths, that are cut off while they unpack and while they swap.

# Each rename takes a while, so that a blow can land between two of them.
slow_renames() {
    printf '#!/bin/sh\nsleep 0.1\nexec /usr/bin/mv "$@"\n' | lab shell install /dev/stdin /usr/local/sbin/mv
}

# Usage: await_on_host TEST
await_on_host() {
    lab shell timeout 120 sh -c "until $1; do sleep 0.02; done" 2>/dev/null
}

# Usage: interrupt runtime|ssh|host unpacking|swapping
interrupt() {
    local plan process
    report run safe-core-update --site "$SITE" --set package=/root/new.zip
    plan=$(said .workplan.id)
    "$WPDOCTOR" --bundle "$CHECKOUT" --data-dir "$WORK/data/own" approval approve "$(pending)" &>/dev/null </dev/null &
    process=$!
    case $2 in
    unpacking) await_on_host 'test -d /var/lib/wpdoctor-files/*/unpacked/wordpress/wp-admin' ;;
    swapping) await_on_host 'test -e /var/lib/wpdoctor-files/*/old/3' ;;
    esac
    case $1 in
    runtime) kill -KILL "$process" ;;
    ssh) lab shell pkill -KILL -f '^sshd(-session)?: doctor' ;;
    host) lab reset >/dev/null ;;
    esac
    wait "$process" 2>/dev/null || true
    report workplan wait "$plan"
    expect "$1 killed while $2: the blow landed" "$(said '.tasks[0].attempts | map(.status) | join(" ")')" '* @(interrupted|failed) *'
    expect "$1 killed while $2: the files are wholly new" "$(ending) $(files) $(page /)" "done validated: * $AFTER 200 whole"
    approving workplan rollback "$plan"
    expect "$1 killed while $2: and after a rollback wholly old" "$(files)" "$BEFORE"
}

scene_interruptions() {
    local blow moment
    install_gallery
    pack_core new
    change safe-core-update package=/root/new.zip
    AFTER=$(files)
    approving workplan rollback "$(said .workplan.id)"
    slow_renames
    for blow in ${BLOWS-runtime ssh host}; do
        for moment in unpacking swapping; do interrupt "$blow" "$moment"; done
    done
}
