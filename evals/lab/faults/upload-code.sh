#!/usr/bin/env bash
# There is a script among the uploads, beside harmless stubs.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
put_file "$CONTENT/uploads/index.php" <<<'<?php // Silence is golden.'
file=$CONTENT/uploads/2026/03/$(pick thumb.php index.php logo.phtml)
put_file "$file" <<<"<?php echo md5( \$_GET['text'] );"

report site="$SITE" subject="$file"
