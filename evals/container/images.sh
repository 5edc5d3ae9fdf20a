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

build_image() {
    local stage base crates=${CARGO_HOME:-$HOME/.cargo}/registry
    for stage in builder runtime; do
        base=$(base_image "$stage")
        # podman names a build's containers after these tags, by which remove_build finds them.
        podman tag "$base" "localhost/$NAME-$stage"
    done
    cargo fetch --quiet --locked --manifest-path "$ROOT/Cargo.toml" --target "$(rustc --print host-tuple)"

    say "building the Dockerfile"
    # An interrupted podman leaves the compiler and its mounts behind, unless they have namespaces of their own.
    # The default format, OCI, has no place for a HEALTHCHECK.
    TMPDIR=$WORK unshare --pid --kill-child --mount-proc \
        podman --runtime runc --runtime-flag "root=$WORK/runc" build \
        --format docker --layers=false --pull=never --network none "${LIMITS[@]}" \
        --build-arg "BUILD_IMAGE=localhost/$NAME-builder" --build-arg "RUNTIME_IMAGE=localhost/$NAME-runtime" \
        --volume "$crates/index:/usr/local/cargo/registry/index:ro" \
        --volume "$crates/cache:/usr/local/cargo/registry/cache:ro" \
        --tag "localhost/$NAME" "$ROOT" >&2 &
    BUILD=$!
    wait "$BUILD" || die "the Dockerfile did not build"
    BUILD=
}

remove_build() {
    if [[ ${BUILD-} ]]; then
        kill -KILL "$BUILD" 2>/dev/null
        wait "$BUILD" 2>/dev/null
    fi
    podman rm --force --ignore "$NAME"-{builder,runtime}-working-container
    podman rmi --ignore "localhost/$NAME"{,-builder,-runtime}
}
