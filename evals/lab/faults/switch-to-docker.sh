#!/usr/bin/env bash
# Nothing is wrong. The shop moves from podman to Docker's own engine and client.
# Layouts: compose
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"
source "$LAB/lib/compose.sh"

compose shop down --volumes
inside sh -ec 'systemctl stop podman.socket podman.service; dpkg --purge podman-docker; rm -f /run/docker.sock
    mount --mkdir -t tmpfs -o size=2g docker /var/lib/docker; mkdir -p /etc/docker
    echo "{\"default-ulimits\": {\"nofile\": {\"Name\": \"nofile\", \"Hard\": 4096, \"Soft\": 4096}}}" >/etc/docker/daemon.json
    DEBIAN_FRONTEND=noninteractive dpkg --install /root/docker-packages/*.deb; systemctl start docker; start-projects' &>"$HOST_DIR/docker.log" ||
    die "$(tail "$HOST_DIR/docker.log")"
await_status 200

report site="$SITE"
