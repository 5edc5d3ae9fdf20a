#!/bin/bash
# Has nginx let only so many requests of one kind through to a site, until a time that is written into the rule.
# They are counted together and not by address, so a CDN is never banned, and a botnet gains nothing by its size.
# Usage: limit-requests.sh DOMAIN ID KIND NAME PER_MINUTE SECONDS
source ../web/vhosts.sh

FOLDER=/etc/nginx/conf.d
find_vhost "$1"
name=${4//./\\.} name=${name//\*/[^=&]*} zone=wpd_$(printf '%s' "$1$2" | sha256sum | cut -c -10)

# The text that is matched is the method, the URL and the user agent.
case $3 in
login) pattern='^POST [^ ?]*/(wp-login|xmlrpc)\.php' ;;
parameter) pattern="^GET [^ ]*[?&]$name(=|\\[|%5B)" ;;
robot) pattern="^[A-Z]+ [^ ]+ .*$name" ;;
ajax) pattern="^[A-Z]+ [^ ]*[/=]$name" ;;
checkout) pattern='^POST [^ ]*(wc-ajax=(checkout|ppc-)|/wc/store/(v[0-9]+/)?checkout)' ;;
scanner) pattern='^[A-Z]+ (?![^ ?]*/(wp-admin/|\.well-known/|(index|wp-[a-z-]+|xmlrpc)\.php))[^ ?]*(/\.|\.(php[0-9]?|env|sql|bak|old|ya?ml|ini|aspx?|cgi)[ ?])' ;;
esac

# nginx can't compare numbers, so the rule lists each hundred seconds of its life.
now=$((EPOCHSECONDS / 100)) end=$(((EPOCHSECONDS + $6) / 100))
life=$(seq "$now" "$end" | awk '{ stem = substr($0, 1, length($0) - 1); digits[stem] = digits[stem] substr($0, length($0)) }
    END { for (stem in digits) printf "%s%s[%s]", n++ ? "|" : "", stem, digits[stem] }')
hosts=$(printf '%s' "$1 $NAMES" | tr -s ' ' '\n' | grep -xE '[a-z0-9._-]+' | sort -u | sed 's/\./\\./g' | paste -sd '|')
operators=$(ss --numeric --no-header --processes --tcp state established |
    awk '/"sshd/ { sub(/:[0-9]+$/, "", $4); gsub(/[][]|::ffff:/, "", $4); print $4 }' | grep -xE '[0-9a-f.:]+' | grep -vxE '127\..*|::1' | sort -u) || true

for file in "$FOLDER"/wpdoctor-limit-*.conf; do
    [[ ! -f $file ]] || (($(sed -n 's/^# Expires: //p' "$file") > EPOCHSECONDS)) || rm -f -- "$file"
done
# Either may be set only once for the whole server.
for setting in 'limit_req_status 429' 'limit_req_log_level info'; do
    nginx_directives | awk -F "$FIELD" -v name="${setting% *}" '$4 == name { found = 1 } END { exit !found }' ||
        echo "$setting;" >>"$FOLDER/wpdoctor-limits.conf"
done
file=$FOLDER/wpdoctor-limit-$2-$1.conf
{
    echo "# Expires: $((end * 100 + 100))"
    echo "geo \$${zone}_from { default visitor; $(for address in $operators; do printf '%s operator; ' "$address"; done)}"
    echo "map \"\$${zone}_from \$msec \$host \$http_cookie\" \$${zone}_on { \"~^visitor ($life)[0-9][0-9][.][0-9]+ ($hosts) (?!.*wordpress_logged_in_)\" 1; }"
    echo "map \"\$${zone}_on\$request_method \$request_uri \$http_user_agent\" \$$zone { \"~*^1${pattern#^}\" all; }"
    echo "limit_req_zone \$$zone zone=$zone:64k rate=$5r/m;"
    echo "limit_req zone=$zone burst=3 nodelay;"
} >"$file"
nginx_directives | grep -F "$file" >/dev/null || die "nginx does not read $FOLDER"
fields expires=$((end * 100 + 100))
