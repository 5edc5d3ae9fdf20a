# shellcheck shell=bash
# Builds the Dockerfile without a registry of images, on stand-ins for its two bases. Each stand-in is
# tagged with a hash of its recipe, and kept.

# Usage: bootstrap DIR [OPTION...]
bootstrap() {
    local mirror
    # shellcheck disable=SC2016 # apt expands the field.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ $mirror ]] || die "apt knows no Debian mirror: run 'apt-get update'"
    # In its own mount namespace, an interrupted build leaves nothing mounted.
    unshare --mount mmdebstrap --quiet --variant=minbase "${@:2}" bookworm "$1" "deb $mirror bookworm main"
}

# Usage: import_folder DIR IMAGE [OPTION...]
import_folder() {
    tar -C "$1" --numeric-owner -c . |
        podman import --quiet --change 'ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin' "${@:3}" - "$2"
}

# Like debian:bookworm-slim, it has no CA certificates.
make_runtime() {
    bootstrap "$WORK/runtime"
    import_folder "$WORK/runtime" "$1"
}

make_builder() {
    bootstrap "$WORK/builder" --include=gcc,libc6-dev,ca-certificates
    cp -r "$(rustc --print sysroot)"/{bin,lib} "$WORK/builder/usr/local"
    import_folder "$WORK/builder" "$1" --change 'ENV CARGO_HOME=/usr/local/cargo' --change 'ENV CARGO_NET_OFFLINE=true'
}

# Prints a stand-in's name, having made it if need be.
# Usage: base_image builder|runtime
base_image() {
    local recipe image
    recipe=$({ declare -f bootstrap import_folder "make_$1" && rustc --version; } | sha256sum)
    image=localhost/wpdoctor-check-$1:${recipe:0:12}
    if ! podman image exists "$image"; then
        say "making the $1's base image, once"
        "make_$1" "$image" >/dev/null
    fi
    echo "$image"
}

# Usage: build_image NAME
build_image() {
    local builder runtime crates=${CARGO_HOME:-$HOME/.cargo}/registry
    builder=$(base_image builder)
    runtime=$(base_image runtime)
    cargo fetch --quiet --locked --manifest-path "$ROOT/Cargo.toml" --target "$(rustc --print host-tuple)"

    say "building the Dockerfile"
    # The default format, OCI, has no place for a HEALTHCHECK.
    podman build --format docker --layers=false --pull=never --network none "${LIMITS[@]}" \
        --build-arg "BUILD_IMAGE=$builder" --build-arg "RUNTIME_IMAGE=$runtime" \
        --volume "$crates/index:/usr/local/cargo/registry/index:ro" \
        --volume "$crates/cache:/usr/local/cargo/registry/cache:ro" \
        --tag "$1" "$ROOT" >&2
}
