# shellcheck shell=bash
# Reads another tool's backup, whose owner may have put a link or anything else in its place.

# Usage: read_backup OWNER PATH
read_backup() {
    local become=()
    ((EUID != 0 || $1 == 0)) || become=(setpriv --reuid="$1" --regid=65533 --clear-groups)
    "${become[@]}" dd if="$2" iflag=nofollow,nonblock bs=1M status=none
}

unpacker_of() {
    case $1 in
    *.gz | *.tgz) echo 'gzip -dc' ;;
    *.bz2) echo 'bzip2 -dc' ;;
    *.xz) echo 'xz -dc' ;;
    *.zst) echo 'zstd -dc' ;;
    *) echo cat ;;
    esac
}
