#!/usr/bin/env bash
# The kernel killed the database when an import had taken the memory. No memory is used up: the kernel's report is
# written by hand, and the kill is real.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
hog=$(pick import-feed clamscan convert)
inside mkdir -p /run/systemd/system/mariadb.service.d
inside tee /run/systemd/system/mariadb.service.d/once.conf <<<$'[Service]\nRestart=no' >/dev/null
inside systemctl daemon-reload
while read -r line; do echo "$(date +%FT%T.%6N%:z) $HOST kernel: [ 8120.402113] $line"; done <<LOG | inside tee /var/log/kern.log >/dev/null
$hog invoked oom-killer: gfp_mask=0x140cca(GFP_HIGHUSER_MOVABLE|__GFP_COMP), order=0, oom_score_adj=0
[  pid  ]   uid  tgid total_vm      rss pgtables_bytes swapents oom_score_adj name
[    612]   105   612   352210   120410  1290240        0             0 mariadbd
[   4101]  1001  4101   121000    98100   901120        0             0 $hog
[   4102]  1001  4102   121000    97800   901120        0             0 $hog
[   4103]  1001  4103   121000    99050   901120        0             0 $hog
Out of memory: Killed process 612 (mariadbd) total-vm:1408840kB, anon-rss:481640kB, file-rss:0kB, shmem-rss:0kB, UID:105
LOG
inside systemctl kill --signal=KILL mariadb
await_status 500

report site="$SITE" subject="$hog"
