#!/bin/bash
# Adds a timer that runs a site's events, and runs them once, or removes it. systemd starts no second run beside the first.
# Usage: set-runner.sh DOMAIN true|false
source ../wordpress-wpcli/site.sh

unit=wpdoctor-cron-$1 file=/etc/systemd/system/wpdoctor-cron-$1

# Prints a word as a unit file must have it.
unit_word() {
    local word=${1//\\/\\\\}
    word=${word//\"/\\\"} word=${word//%/%%}
    printf '"%s" ' "${word//\$/\$\$}"
}

if [[ $2 == false ]]; then
    systemctl disable --now -- "$unit.timer" 2>/dev/null || true
    rm -f -- "$file".{service,timer}
    systemctl daemon-reload
    exit
fi
open_vhost "$1"
find_serving_php
command=$(for word in /usr/bin/env "HTTP_HOST=$1" "${SERVING_PHP[@]}" "$CORE/wp-cron.php"; do unit_word "$word"; done)
printf '%s\n' '[Service]' Type=oneshot "User=$SITE_USER" NoNewPrivileges=yes Nice=10 TimeoutStartSec=15min "ExecStart=$command" >"$file.service"
printf '%s\n' '[Timer]' OnActiveSec=5min OnUnitInactiveSec=5min '[Install]' WantedBy=timers.target >"$file.timer"
systemctl daemon-reload
systemctl enable --now --quiet -- "$unit.timer"
systemctl start -- "$unit.service" 2>/dev/null || die "the first run failed: see journalctl -u $unit"
