#!/usr/bin/env bash
# The web server was restarted with a certificate that is gone, or after another program took its port.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
inside systemctl stop "$WEB_UNIT"
if [[ $(pick lost-certificate port-taken) == port-taken ]]; then
    port=80
    [[ $(site_truth "$SITE" .facts.front) == null ]] || port=8080
    inside systemd-run --quiet --property=RuntimeMaxSec=600 php -r \
        "for (\$all = stream_socket_server('tcp://0.0.0.0:$port'); \$one = stream_socket_accept(\$all, 600); fclose(\$one));"
    sleep 1
elif [[ $WEB_UNIT == nginx ]]; then
    inside tee /etc/nginx/conf.d/secure.conf >/dev/null <<<'server { listen 8443 ssl; ssl_certificate /etc/ssl/old.pem; ssl_certificate_key /etc/ssl/old.key; }'
else
    inside tee /etc/apache2/conf-enabled/secure.conf >/dev/null <<<'SSLCertificateFile /etc/ssl/old.pem'
fi
! inside systemctl start "$WEB_UNIT" 2>/dev/null || die "$WEB_UNIT started despite the fault"

report site="$SITE" subject="$WEB_UNIT.service"
