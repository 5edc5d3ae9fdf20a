# shellcheck shell=bash disable=SC2034 # The variables are for the other files.
# The functions of ../web/vhosts.sh, for the nginx in the container WEB_BOX.

source ../web/vhosts.sh
source ./config-files.sh

# What a block with no name of its own goes by.
NAMELESS=localhost

# Prints the containers that run nginx beside one that may run PHP.
web_containers() {
    local name projects=' '
    for name in "${CONTAINERS[@]}"; do ! may_run_php "$name" || projects+="${ABOUT[$name,project]} "; done
    for name in "${CONTAINERS[@]}"; do
        [[ ${ABOUT[$name,runs]} != *nginx* || ${ABOUT[$name,runs]} == *exporter* || $projects != *" ${ABOUT[$name,project]} "* ]] || echo "$name"
    done
}

nginx_main_file() {
    if [[ ${ABOUT[$WEB_BOX,runs]} =~ -c[\",\ ]+(/[A-Za-z0-9_./-]+\.conf) ]]; then echo "${BASH_REMATCH[1]}"; else echo /etc/nginx/nginx.conf; fi
}

# A visitor reaches only the ports that are published. The workers' user means nothing in another container.
load_vhosts() {
    require_container "$WEB_BOX"
    choose_files "$WEB_BOX" /etc/nginx
    VHOSTS=$(nginx_blocks | PORTS=${ABOUT[$WEB_BOX,ports]} awk '
    BEGIN { FS = OFS = ENVIRON["FIELD"] }
    $1 == "block" {
        count = split($5, listeners, " ")
        for ($5 = ""; count; count--) if (split(listeners[count], part, ",") > 1 && index(ENVIRON["PORTS"], "\"" part[2] "/tcp\":[{"))
            $5 = listeners[count] " " $5
    }
    $1 != "worker"' | HOSTNAME=$NAMELESS route_blocks ' nginx=running')
}

# Sets PHP_BOX and PHP_PORT for the virtual host that was read, and makes ADDRESS and PORT the host's own.
follow_vhost() {
    local upstream=${UPSTREAMS%% *} published="\"$PORT/tcp\":\\[\\{\"HostIp\":\"([0-9a-f.:]*)\",\"HostPort\":\"([1-9][0-9]*)\""
    [[ ${ABOUT[$WEB_BOX,ports]} =~ $published ]] || die "the port of the host that leads to $WEB_BOX is not known"
    PORT=${BASH_REMATCH[2]} ADDRESS=${BASH_REMATCH[1]}
    case $ADDRESS in
    '' | 0.0.0.0 | ::) ADDRESS=127.0.0.1 ;;
    *:*) ADDRESS="[$ADDRESS]" ;;
    esac
    PHP_BOX=$(container_named "${upstream%:*}" "$WEB_BOX") PHP_PORT=${upstream##*:}
    [[ $PHP_BOX && $PHP_PORT =~ ^[0-9]+$ ]] || die "$WEB_BOX sends PHP to ${upstream:-a variable}, which is no port of a container in its project"
}

find_vhost() {
    local reason
    load_vhosts
    if ! choose_vhost "$1" && ! choose_vhost "$NAMELESS"; then
        reason=$(records unread | sed -n 1p)
        die "${reason:-no virtual host in $WEB_BOX runs PHP for $1}"
    fi
    follow_vhost
    DOMAIN=$1
}
