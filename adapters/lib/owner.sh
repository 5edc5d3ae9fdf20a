# shellcheck shell=bash
# Changes a folder's contents with the rights of its owner, so that no link in it can lead a write anywhere else.

source ./base.sh

# Sets ACTOR and ACTOR_GROUP. The owner of a folder on the way could have pointed it at somebody else's files.
# Usage: act_as_owner_of PATH
act_as_owner_of() {
    local name stranger
    read -r ACTOR ACTOR_GROUP name < <(stat -L -c '%u %g %U' -- "$1") || die "$1 does not exist"
    stranger=$(namei --owners -- "$1" | NAME=$name awk 'NR > 1 && $2 != "root" && $2 != ENVIRON["NAME"] { print $2; exit }')
    [[ ! $stranger ]] || die "$1 belongs to $name, and a folder on the way to it to $stranger"
}

# Unlike as_user it is for our own commands, and keeps their errors and their status.
as_owner() {
    local groups=--init-groups
    getent passwd -- "$ACTOR" >/dev/null || groups=--clear-groups
    setpriv --no-new-privs --reuid="$ACTOR" --regid="$ACTOR_GROUP" "$groups" env -i PATH="$PATH" LC_ALL=C "$@"
}

free_bytes() {
    df --output=avail --block-size=1 -- "$1" | tail -n 1 | tr -d ' '
}
