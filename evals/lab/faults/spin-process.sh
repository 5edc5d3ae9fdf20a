#!/usr/bin/env bash
# A forgotten script spins on a CPU.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
name=$(pick feed-indexer report.php thumbnailer)
if [[ $name == *.php ]]; then
    inside install -D /dev/stdin "/opt/jobs/$name" <<<'<?php while ( true ) md5( "again" );'
    start_job root php "/opt/jobs/$name"
else
    inside install /usr/bin/md5sum "/usr/local/bin/$name"
    start_job nobody "$name" /dev/zero
fi
sleep 1

report site="$SITE" subject="$name"
