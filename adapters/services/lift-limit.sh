#!/bin/bash
# Usage: lift-limit.sh DOMAIN ID
source ../lib/base.sh

rm -f -- "/etc/nginx/conf.d/wpdoctor-limit-$2-$1.conf"
compgen -G '/etc/nginx/conf.d/wpdoctor-limit-*.conf' >/dev/null || rm -f /etc/nginx/conf.d/wpdoctor-limits.conf
