#!/bin/bash
# Compares the certificate that this host serves for a site with the files that its web servers name.
# Usage: read-certificate.sh DOMAIN
source ./vhosts.sh
source ../lib/sockets.sh

find_vhost "$1"
[[ $SCHEME == https ]] || PORT=443
mapfile -t files < <({
    [[ ! ${STATE[nginx]-} ]] || nginx_directives
    [[ ! ${STATE[apache]-} ]] || apache_directives
} | awk -F "$FIELD" '$4 ~ /^(ssl_certificate|sslcertificatefile)$/ && $5 ~ /^\// && !seen[$5]++ { print $5 }')
((${#files[@]})) || exit 0
need openssl

# Reads a certificate, and sets PRINT and EXPIRES if it is for the site.
read_certificate() {
    local about
    about=$(timeout 3 openssl x509 -noout -fingerprint -enddate -checkhost "$1" 2>/dev/null) || return
    [[ $about == *" does match"* && $about =~ Fingerprint=([0-9A-F:]+).*notAfter=([A-Za-z0-9\ :]+GMT) ]] || return
    PRINT=${BASH_REMATCH[1]} EXPIRES=$(date -d "${BASH_REMATCH[2]}" +%s)
}

served=''
if read_certificate "$1" < <(timeout 3 openssl s_client -connect "$ADDRESS:$PORT" -servername "$1" </dev/null 2>/dev/null); then
    served=$PRINT
    fields expires="$EXPIRES"
fi
for file in "${files[@]:0:500}"; do
    [[ -f $file ]] || continue
    [[ -r $file ]] || { unread "$file can't be read" && continue; }
    ! read_certificate "$1" <"$file" || item files path="$file" expires="$EXPIRES" served="$(truth test "$PRINT" = "$served")"
done
fields renewer="$(systemctl list-timers --no-legend | grep -oEm 1 '[a-z.-]*(certbot|acme|letsencrypt|dehydrated|lego)[a-z.-]*\.timer' ||
    grep -rlsE 'certbot|acme\.sh|letsencrypt|dehydrated' /etc/cron.d /var/spool/cron | sed 1q)"
