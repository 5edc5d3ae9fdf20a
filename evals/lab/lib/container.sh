# shellcheck shell=bash
# A host as the kernel sees it: a network namespace, an overlay, a cgroup and systemd-nspawn.

# Reserves the host's name. Creating the namespace is atomic, so of two callers only one gets it.
claim_host() {
    [[ ! -e $NETNS ]] || die "$HOST exists already: run 'lab down $HOST' first"
    ip netns add "${NETNS##*/}"
    rm -rf "$HOST_DIR"
    mkdir -p "$HOST_DIR"/{upper,work,root}
}

# Links the host to this machine and to nothing else: it gets no default route.
connect_network() {
    local namespace=${NETNS##*/} slot
    for slot in {1..254}; do
        # The link's name is the lock on its subnet.
        ip link add "wplab$slot" type veth peer name eth0 netns "$namespace" 2>/dev/null || continue
        ip address add "10.213.$slot.1/30" dev "wplab$slot"
        ip link set "wplab$slot" up
        ip -n "$namespace" address add "10.213.$slot.2/30" dev eth0
        ip -n "$namespace" link set eth0 up
        ip -n "$namespace" link set lo up
        echo "10.213.$slot.2" >"$HOST_DIR/address"
        return
    done
    die "cannot create a veth pair for $HOST"
}

# Usage: boot LAYER[:LAYER...], topmost first
boot() {
    local options=()
    # A container engine gives each container a keyring and a filter of devices.
    [[ $LAYOUT != compose ]] || options=('--system-call-filter=@keyring bpf')
    mkdir -p "$HOST_DIR/upper/etc"
    echo "$HOST" >"$HOST_DIR/upper/etc/hostname"
    printf '127.0.0.1\tlocalhost\n127.0.1.1\t%s\n::1\tlocalhost\n' "$HOST" >"$HOST_DIR/upper/etc/hosts"

    detach system unshare --mount "$LAB/lib/nspawn.sh" "$HOST" "$HOST_DIR" "$NETNS" "$1" "${options[@]}"
    await 90 "$HOST to boot" has_booted
}

has_booted() {
    is_occupied || die "$HOST did not boot: $(tail "$HOST_DIR/system.log")"
    is_running && [[ $(inside systemctl is-system-running 2>/dev/null) =~ ^(running|degraded)$ ]]
}

is_occupied() {
    grep -qs '^populated 1' "$CGROUP/cgroup.events"
}

is_vacant() {
    ! is_occupied
}

power_off() {
    kill -s RTMIN+4 "$(init_pid)" # What systemd takes as `systemctl poweroff`.
    await 90 "$HOST to power off" is_vacant
}

# Ends every process at once. The mounts go with the last one.
kill_host() {
    if [[ -d $CGROUP ]]; then
        echo 1 >"$CGROUP/cgroup.kill"
        await 30 "the processes of $HOST to end" is_vacant
        # Where cgroup v1 is mounted too, nspawn mirrors the tree there.
        local tree
        for tree in "$CGROUP" "/sys/fs/cgroup/systemd/${CGROUP##*/}"; do
            [[ ! -d $tree ]] || find "$tree" -depth -type d -delete
        done
        [[ ! -d $CPU_CGROUPS ]] ||
            find "$CPU_CGROUPS/" -ignore_readdir_race -type d -name "${CGROUP##*/}" -delete
    fi
}

# Removes whatever exists of the host.
remove_host() {
    kill_host
    if [[ -e $NETNS ]]; then
        # The kernel would drop the link with the namespace, but only some time later.
        ip -n "${NETNS##*/}" link delete eth0 2>/dev/null || true
        ip netns delete "${NETNS##*/}"
    fi
    rm -rf --one-file-system "$HOST_DIR"
}
