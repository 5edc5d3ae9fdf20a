#!/usr/bin/env bash
# The uploads have a small volume of their own, which an archive has filled.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
inside install -d "$CONTENT/uploads"
inside mount -t tmpfs -o "size=8m,uid=$PHP_USER,mode=755" uploads "$CONTENT/uploads"
inside dd if=/dev/zero of="$CONTENT/uploads/backup.tar" bs=1M count=9 2>/dev/null || true
add_plugin "$PLUGIN" <<'PHP'
copy( __FILE__, WP_CONTENT_DIR . '/uploads/' . uniqid() . '.txt' );
file_put_contents( WP_CONTENT_DIR . '/uploads/visits.csv', "1\n", FILE_APPEND );
PHP
visit_site

report site="$SITE" subject="$CONTENT/uploads"
