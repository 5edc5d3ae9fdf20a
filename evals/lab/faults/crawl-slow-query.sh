#!/usr/bin/env bash
# Many addresses crawl a shop's filter, whose query scans the large wp_postmeta. The scans hold all the workers.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

parameter=$(pick min_price rating orderby)
add_must_use filters <<PHP
<?php
if ( isset( \$_GET['$parameter'] ) ) {
	\$wpdb->get_col( \$wpdb->prepare( "SELECT post_id FROM \$wpdb->postmeta WHERE meta_value = %s", \$_GET['$parameter'] ) );
	exit( '<html></html>' );
}
PHP
inside tee /etc/nginx/conf.d/cdn.conf <<<'set_real_ip_from 127.0.0.1; real_ip_header X-Forwarded-For;' >/dev/null
inside systemctl reload nginx
limit_cpu mariadb.service
CLIENTS=250 overwhelm 16 "/?$parameter=@N@"

report site="$SITE" subject="$parameter"
