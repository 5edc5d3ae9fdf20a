# shellcheck shell=bash
# Hosting panels, and the files that they and other tools write. An edit to such a file lasts only
# until the tool next writes it, so no change makes one.

source ./base.sh

shopt -s extglob

# Each mark can be seen without root's rights.
if [[ -e /usr/local/psa || -e /opt/psa ]]; then
    PANEL=plesk
elif [[ -d /usr/local/hestia ]]; then
    PANEL=hestiacp
elif [[ -d /home/clp || -e /usr/bin/clpctl ]]; then
    PANEL=cloudpanel
elif [[ -d /etc/wo || -d /var/lib/wo ]]; then
    PANEL=wordops
else
    PANEL=
fi

# Succeeds for a file that lies where this host's panel writes. Many of these have no header.
panel_writes() {
    local name=${1##*/}
    case $PANEL:$1 in
        plesk:/var/www/vhosts/system/*/conf/vhost*.conf) false ;;
        plesk:/var/www/vhosts/system/*/conf/* | plesk:/etc/*/plesk.conf.d/*) true ;;
        hestiacp:/home/*/conf/web/*.conf | hestiacp:/etc/*/conf.d/domains/*) true ;;
        cloudpanel:/etc/nginx/sites-enabled/*) true ;;
        wordops:/etc/nginx/conf.d/upstream.conf | wordops:/etc/nginx/common/*.conf) true ;;
        wordops:/etc/nginx/sites-@(available|enabled)/*) true ;;
        wordops:/etc/php/*/fpm/@(php-fpm|pool.d/www|pool.d/www-two).conf) true ;;
        # The other three name a site's pool after its domain.
        @(plesk|hestiacp|cloudpanel):*/@(pool|php-fpm).d/*) [[ $name == *.*.conf ]] ;;
        *) false ;;
    esac
}

# Succeeds if a comment in a file's head says that a tool writes it. It starts no process, since
# discovery asks about every pool and virtual host.
says_generated() {
    local line lines=0 pattern='do not (edit|modify)|managed by|ansible managed|(auto.?|was |automatically )generated'
    [[ -f $1 && -r $1 ]] || return 1
    while ((lines++ < 10)) && IFS= read -r -n 500 line; do
        [[ $line != *([[:space:]])[\#\;]* || ! ${line,,} =~ $pattern ]] || return 0
    done <"$1"
    return 1
}

is_generated() {
    # This is how WordOps is told to leave a file alone.
    [[ $PANEL != wordops || ! -e $1.custom ]] || return 1
    panel_writes "$1" || says_generated "$1"
}

# Prints where to make an edit in place of a generated file, to follow "Make the edit ".
where_to_edit() {
    local panel=
    ! panel_writes "$1" || panel=$PANEL
    case $panel in
        plesk) echo "in Plesk, under the domain's PHP settings or its Apache & nginx settings" ;;
        hestiacp) echo "in a copy of the domain's template in /usr/local/hestia/data/templates/web, then rebuild" ;;
        cloudpanel) echo "in CloudPanel's Vhost editor, or for a pool by hand, and again if its PHP version changes" ;;
        wordops) echo "with wo site edit, or for a shared file by hand after creating $1.custom" ;;
        *) echo "in the source of the tool that its header names" ;;
    esac
}

refuse_generated() {
    ! is_generated "$1" || die "$1 is generated, so an edit would be lost. Make the edit $(where_to_edit "$1")"
}
