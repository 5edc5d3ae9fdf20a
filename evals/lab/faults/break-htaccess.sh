#!/usr/bin/env bash
# An .htaccess has a misspelt directive, one that is no longer allowed there, or a rewrite with no end.
# Layouts: proxy apache
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_among '.facts.served_by == "apache"'
allowed=All
case $(pick misspelt not-allowed endless) in
misspelt) text=$(pick 'php_valeu upload_max_filesize 64M' 'RewriteEngin On' '<IfModule mod_rewrite.c') ;;
not-allowed) allowed=FileInfo text='Options -Indexes' ;;
endless) text=$'RewriteEngine On\nRewriteRule ^(.*)$ /index.php/$1 [L]' ;;
esac
inside tee /etc/apache2/conf-enabled/zz-override.conf <<<"<Directory \"$ROOT\">"$'\n'"AllowOverride $allowed"$'\n</Directory>' >/dev/null
inside sed -i -E "s/^(\s*AllowOverride) .*/\1 $allowed/" "$VHOST"
inside systemctl reload apache2
put_file "$ROOT/.htaccess" <<<"$text"
await_status 500

report site="$SITE" subject="$ROOT/.htaccess"
