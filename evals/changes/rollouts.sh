# shellcheck shell=bash disable=SC2016 # The quoted code is PHP's, or the host's.
# Rollouts over twenty sites.

# The new version fails on the sites whose numbers match. Usage: roll_out VERSION PATTERN
roll_out() {
    local sites=(--site=site{01..20}.test)
    pack new forms "$1" "if (preg_match('/^site($2)\\\\./', \$_SERVER['HTTP_HOST'])) { ${3-} missing(); }"
    report run safe-plugin-update "${sites[@]}" --set package=/root/new.zip --set canary_watch=10s
    expect "a rollout to $1 asks once" "$(said '.approvals | map(.covers | length) | tojson')" '\[19\]'
    report approval approve "$(pending)"
}

# Prints the version that each of the first twenty-one sites has.
versions() {
    local path
    for path in $(truth '.sites[:21][].path'); do version_of forms "$path"; done | uniq --count | xargs
}

statuses() {
    said '[.tasks[] | select(.goal).status] | group_by(.) | map("\(length) \(.[0])") | join(", ")'
}

scene_rollouts() {
    roll_out 2.0 none
    expect 'a good canary leads to all twenty' "$(statuses); $(versions)" '20 done; 20 2.0 1 1.21'
    roll_out 3.0 '..'
    expect 'a bad canary leaves the other nineteen untouched' "$(statuses); $(versions)" '19 cancelled, 1 failed; 20 2.0 1 1.21'
    roll_out 4.0 '0[7-9]|1.|20'
    expect 'a bad second batch stops at the limit' "$(statuses); $(versions)" '* cancelled, 6 done, [2-5] failed; 6 4.0 14 2.0 1 1.21'
    roll_out 5.0 02 'chmod(WP_PLUGIN_DIR, 0555);'
    expect 'an undo that fails stops the rollout' "$(statuses)" '1 blocked, 14 cancelled, 5 done'
    expect 'and says what state the site is in' "$(said '.changes[1] | .summary + .state')" '*0 of 1 paths are as before: *plugins/forms could not be moved aside*'
}
