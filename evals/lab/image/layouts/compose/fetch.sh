#!/usr/bin/env bash
# Downloads what this layout needs beyond the base, which a host can't do for itself.
# Usage: fetch.sh BASE_ROOT SPARES
set -euo pipefail

base=$1 spares=$2 state=$(mktemp -d)
trap 'rm -rf "$state"' EXIT
mkdir -p "$state/lists/partial"

apt() {
    apt-get --quiet=2 -o "Dir::Etc::sourcelist=$base/etc/apt/sources.list" -o Dir::Etc::sourceparts=- -o APT::Sandbox::User=root \
        -o "Dir::State::status=$base/var/lib/dpkg/status" -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state" "$@"
}

# Usage: spare NAME PACKAGE...
spare() {
    mkdir -p "$spares/$1/partial"
    apt install --download-only --no-install-recommends -o "Dir::Cache::archives=$spares/$1" "${@:2}"
}

apt update
spare podman podman podman-docker runc netavark aardvark-dns docker-compose busybox
spare docker docker.io docker-cli
