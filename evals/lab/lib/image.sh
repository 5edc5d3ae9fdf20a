# shellcheck shell=bash
# Builds and caches the layers under a host of $LAYOUT on $DEBIAN. Each is named after a hash of the
# files that make it, and gets that name only once it is complete. Its `root` is what a host mounts.

# Usage: digest FILE_OR_FOLDER..., relative to image/
digest() {
    (cd "$LAB/image" && find "$@" -type f -print0 | sort -z | xargs -0 sha256sum) | sha256sum | cut -c1-12
}

layout_parts() {
    sed -n 's|^source \(parts/.*\)|\1|p' "$LAB/image/layouts/$LAYOUT/recipe.sh"
}

uses_mysql() {
    [[ $(layout_parts) == *parts/mysql.sh* ]]
}

base_layer() {
    echo "$CACHE/base-$DEBIAN-$(digest base.sh)"
}

mysql_layer() {
    echo "$CACHE/mysql-$(digest mysql.sh)"
}

site_layer() {
    local files
    mapfile -t files < <(layout_parts)
    if uses_mysql; then files+=(mysql.sh); fi
    echo "$CACHE/$LAYOUT-$DEBIAN-$(digest base.sh build.sh secrets.sh common "layouts/$LAYOUT" "${files[@]}")"
}

# Prints the layers under the layout's own, as overlayfs wants them.
lower_layers() {
    if uses_mysql; then printf '%s:' "$(mysql_layer)/root"; fi
    echo "$(base_layer)/root"
}

list_layouts() {
    basename --multiple "$LAB"/image/layouts/*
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
    say "building Debian $DEBIAN; this takes a few minutes, once"
    # In its own mount namespace, an interrupted build leaves nothing mounted.
    unshare --mount "$LAB/image/base.sh" "$DEBIAN" "$1"
}

build_mysql_layer() {
    say "fetching MySQL"
    "$LAB/image/mysql.sh" "$1"
}

# Boots the base, runs the layout's recipe, and keeps what changed and what the recipe left in its `out`.
build_site_layer() (
    say "installing $LAYOUT on Debian $DEBIAN"
    select_host "image-$BASHPID"
    claim_host
    trap remove_host EXIT
    connect_network

    local image=$HOST_DIR/upper/image
    cp -r "$LAB/image" "$image"
    cp -r "$(base_layer)/spares" "$image"
    [[ ! -f $image/layouts/$LAYOUT/fetch.sh ]] || "$image/layouts/$LAYOUT/fetch.sh" "$(base_layer)/root" "$image/spares"
    boot "$(lower_layers)"
    inside bash /image/build.sh "$LAYOUT"
    power_off

    cp -a "$image/out/." "$1"
    jq --null-input --raw-input --from-file "$LAB/lib/truth.jq" "$1/truth.tsv" >"$1/truth.json"
    # Each host makes its own identity and journal.
    rm -rf "$image" "$HOST_DIR"/upper/var/log/journal/*
    : >"$HOST_DIR/upper/etc/machine-id"
    mv "$HOST_DIR/upper" "$1/root"
)

# Usage: ensure_layer base|mysql|site
ensure_layer() {
    local layer
    layer=$("$1_layer")
    [[ ! -d $layer ]] || return 0
    (
        flock 9
        [[ ! -d $layer ]] || exit 0
        rm -rf --one-file-system "$layer.partial"
        mkdir "$layer.partial"
        "build_$1_layer" "$layer.partial"
        mv "$layer.partial" "$layer"
    ) 9>"$CACHE/locks/${layer##*/}" </dev/null >&2
}

ensure_image() {
    mkdir -p "$CACHE/locks"
    [[ ! $(missing_packages) ]] || (
        flock 9
        install_tools
    ) 9>"$CACHE/locks/tools"
    ensure_layer base
    if uses_mysql; then ensure_layer mysql; fi
    ensure_layer site
}
