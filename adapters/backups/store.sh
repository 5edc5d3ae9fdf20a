# shellcheck shell=bash
# WPDoctor's own backups. Each is a folder with a dump and an archive, and counts only once it has their sums.

source ./dumps.sh

BACKUPS=/var/backups/wpdoctor

# The newest first. Usage: verified_backups DOMAIN
verified_backups() {
    [[ ! -d $BACKUPS/$1 ]] || find "$BACKUPS/$1" -mindepth 2 -maxdepth 2 -name SHA256SUMS -printf '%T@ %h\n' | sort -nr | sed 's|.*/||'
}

# Sets BACKUP. Usage: open_backup DOMAIN NAME
open_backup() {
    BACKUP=$BACKUPS/$1/$2
    [[ -f $BACKUP/SHA256SUMS ]] || die "$1 has no verified backup $2"
    (cd "$BACKUP" && sha256sum --check --status SHA256SUMS) || die "$BACKUP is no longer as it was made"
}
