#!/usr/bin/env bash
# Mounts a host's root and becomes its container. Run it in a mount namespace of its own.
# Usage: nspawn.sh NAME DIR NETNS LAYERS [OPTION...]
set -euo pipefail

name=$1 dir=$2 netns=$3 layers=$4

mount -t overlay overlay -o "lowerdir=$layers,upperdir=$dir/upper,workdir=$dir/work" "$dir/root"

# Where cgroup v1 is mounted too, nspawn finds its place by this hierarchy. Left in the caller's
# group, all hosts would share one tree, and each systemd would stop the others' services.
if [[ -e /sys/fs/cgroup/systemd/tasks ]]; then
    mkdir -p "/sys/fs/cgroup/systemd/wplab-$name/system"
    echo $$ >"/sys/fs/cgroup/systemd/wplab-$name/system/cgroup.procs"
fi

# Debian 13's systemd wants cgroup v2, whichever this machine prefers. Some layouts add addresses to
# their own network namespace.
SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1 exec systemd-nspawn --boot --directory="$dir/root" \
    --machine="$name" --network-namespace-path="$netns" --register=no --keep-unit \
    --resolv-conf=off --timezone=off --link-journal=no --console=passive --capability=CAP_NET_ADMIN "${@:5}"
