# shellcheck shell=bash
# A lab host with the dispatcher on it, and the product to visit it with. Both are removed on exit.

CHECKOUT=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
WPDOCTOR=${WPDOCTOR:-$CHECKOUT/target/debug/wpdoctor}
HOST=discovery-$$

[[ -x $WPDOCTOR ]] || {
    echo "$WPDOCTOR is not a program: run cargo build, or set WPDOCTOR" >&2
    exit 2
}

WORK=$(mktemp -d)
trap 'lab down >/dev/null; rm -rf "$WORK"' EXIT

lab() {
    "$CHECKOUT/evals/lab/lab" "$1" "$HOST" "${@:2}"
}

# Usage: wpdoctor DATA_FOLDER ARGUMENT...
wpdoctor() {
    "$WPDOCTOR" --bundle "$CHECKOUT" --data-dir "$WORK/data/$1" "${@:2}" </dev/null
}

truth() {
    jq --raw-output "$1" "$WORK/truth.json"
}

# Shows what a command printed only if it fails. It is kept, to be searched for secrets.
quietly() {
    local output
    output=$(mktemp -p "$WORK/data")
    "$@" >"$output" 2>&1 || {
        cat "$output" >&2
        return 1
    }
}

# Usage: boot LAYOUT 12|13 [ACCESS]
boot() {
    mkdir -p "$WORK/data"
    lab up --layout "$1" --debian "$2" >"$WORK/truth.json"
    wpdoctor setup host setup-script --access "${3-readonly}" --user wpdoctor --public-key "$(truth .key).pub" >"$WORK/setup.sh"
    quietly lab shell sh <"$WORK/setup.sh"
}

# Usage: add_host DATA_FOLDER LOGIN
add_host() {
    local address key fingerprint
    IFS=$'\t' read -r address key fingerprint < <(truth '[.address, .key, .fingerprint] | @tsv')
    quietly wpdoctor "$1" host add lab "$2@$address" --key "$key" --fingerprint "$fingerprint"
}

# Prints how an inventory differs from the truth. Usage: compare DATA_FOLDER whole|outage|partial
compare() {
    wpdoctor "$1" host show lab --json >"$WORK/data/$1.json"
    jq --raw-output --arg sight "$2" --slurpfile truth "$WORK/truth.json" --from-file \
        "$CHECKOUT/evals/discovery/compare.jq" "$WORK/data/$1.json"
}
