# shellcheck shell=bash
# Builds and caches the two layers under every host. Each is named after a hash of its recipe, and
# gets that name only once it is complete.

base_layer() {
    echo "$CACHE/base-$(sha256sum <"$LAB/image/base.sh" | cut -c1-12)"
}

site_layer() {
    local key
    key=$(cd "$LAB/image" && find . -type f -print0 | sort -z | xargs -0 sha256sum | sha256sum)
    echo "$CACHE/sites-${key:0:12}"
}

missing_packages() {
    local pair
    for pair in mmdebstrap:mmdebstrap systemd-nspawn:systemd-container ip:iproute2 jq:jq \
        ssh-keygen:openssh-client npm:npm; do
        command -v "${pair%:*}" >/dev/null || echo "${pair#*:}"
    done
}

install_tools() {
    local packages
    mapfile -t packages < <(missing_packages)
    ((${#packages[@]})) || return 0

    say "installing ${packages[*]}"
    apt-get update
    # An older keyring lacks the key that signs Debian 13.
    DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install --yes \
        --no-install-recommends debian-archive-keyring "${packages[@]}"
} </dev/null >&2

build_base_layer() {
    say "building Debian 13; this takes a few minutes, once"
    rm -rf --one-file-system "$1.partial"
    # In its own mount namespace, an interrupted build leaves nothing mounted.
    unshare --mount "$LAB/image/base.sh" "$1.partial"
    mv "$1.partial" "$1"
}

# Boots the base, installs the sites, and keeps what changed.
build_site_layer() (
    say "installing the sites"
    select_host "image-$BASHPID"
    claim_host
    trap remove_host EXIT
    connect_network

    mkdir "$HOST_DIR/upper/opt"
    cp -r "$LAB/image" "$HOST_DIR/upper/opt/image"
    boot "$(base_layer)"
    inside bash /opt/image/sites.sh
    power_off

    # Each host makes its own identity and journal.
    rm -rf "$HOST_DIR"/upper/{opt,var/log/journal/*}
    : >"$HOST_DIR/upper/etc/machine-id"
    mv "$HOST_DIR/upper" "$1"
)

ensure_image() {
    [[ -d $(site_layer) && ! $(missing_packages) ]] && return
    mkdir -p "$CACHE"
    (
        flock 9
        install_tools
        [[ -d $(base_layer) ]] || build_base_layer "$(base_layer)"
        [[ -d $(site_layer) ]] || build_site_layer "$(site_layer)"
    ) 9>"$CACHE/lock" </dev/null >&2
}
