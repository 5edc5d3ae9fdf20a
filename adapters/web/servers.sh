# shellcheck shell=bash
# Which web servers a host has, and which of them are meant to serve.

source ../apache/directives.sh
source ../lib/sockets.sh
source ../lib/systemd.sh

# NAME:UNIT:PROCESS:FOLDER of the servers whose configuration is not read.
OTHER_SERVERS="litespeed:lshttpd:litespeed:/usr/local/lsws/conf litespeed:lsws:lshttpd:/usr/local/lsws/conf
    caddy:caddy:caddy:/etc/caddy lighttpd:lighttpd:lighttpd:/etc/lighttpd frankenphp:frankenphp:frankenphp:/etc/frankenphp
    openresty:openresty:openresty:/usr/local/openresty/nginx/conf h2o:h2o:h2o:/etc/h2o"

declare -A STATE=()

# Sets STATE[NAME] for each server that is installed: `running`; `stopped`, if it has crashed or would
# start at boot; or `idle`, if it is switched off while another is not. Sets OTHER, OTHER_UNIT and
# OTHER_FOLDER for an unsupported server that is not idle. With --quick, and a supported server running, it does not
# search the processes for one that systemd does not know.
# shellcheck disable=SC2034 # For the callers.
load_servers() {
    local entry name unit process folder holders='' wanted=''
    local -A unit_state=()
    STATE=() OTHER='' OTHER_UNIT='' OTHER_FOLDER=''
    read_unit_states
    ! has nginx || [[ ! ${unit_state[nginx]-} ]] || STATE[nginx]=${unit_state[nginx]}
    [[ ! -f $APACHE_MAIN || ! ${unit_state[$APACHE]-} ]] || STATE[apache]=${unit_state[$APACHE]}
    [[ ${STATE[*]-} != *@(running|stopped)* ]] || wanted=true

    # Only root sees whose sockets these are.
    [[ ${1-} == --quick && ${STATE[*]-} == *running* ]] || holders=$(ss -Hltnp '( sport = :80 or sport = :443 )')
    for entry in $OTHER_SERVERS; do
        [[ $entry =~ (.*):(.*):(.*):(.*) ]]
        name=${BASH_REMATCH[1]} unit=${BASH_REMATCH[2]} process=${BASH_REMATCH[3]} folder=${BASH_REMATCH[4]}
        [[ $name != litespeed || ! -e /usr/local/lsws/bin/openlitespeed ]] || name=openlitespeed
        if [[ ${unit_state[$unit]-} == running || $holders == *"((\"$process\""* || $holders == *"((\"$name\""* ]]; then
            STATE[$name]=running
        elif [[ ${unit_state[$unit]-} == stopped && ${STATE[*]-} != *running* ]]; then
            STATE[$name]=stopped
        else
            continue
        fi
        OTHER=$name OTHER_UNIT=${unit_state[$unit]:+$unit.service} OTHER_FOLDER=$folder
    done
    # A port that is published for a container is no web server of the host's.
    if [[ ! $OTHER && ! $wanted && $holders && $holders != *\"@(docker-proxy|dockerd|conmon)\"* ]]; then
        OTHER=unknown
        [[ ! $holders =~ \(\(\"([A-Za-z0-9._-]+)\" ]] || OTHER=${BASH_REMATCH[1]}
        [[ $OTHER != @(nginx|apache*|httpd) ]] || OTHER+=-outside-systemd
        STATE[$OTHER]=running
    fi

    [[ $wanted || $OTHER ]] || for name in "${!STATE[@]}"; do STATE[$name]=stopped; done
}

# Fills unit_state and sets NGINX_START, with one question to systemd.
# shellcheck disable=SC2034 # It is for nginx_main_file.
read_unit_states() {
    local entry unit state answer units=(nginx "$APACHE")
    for entry in $OTHER_SERVERS; do
        entry=${entry#*:}
        units+=("${entry%%:*}")
    done
    find_unit_files "${units[@]/%/.service}"
    ((${#UNIT_FILES[@]})) || return 0
    answer=$(systemctl show --property=LoadState,ActiveState,UnitFileState,ExecStart -- "${UNIT_FILES[@]}")$'\n\n'
    for unit in "${UNIT_FILES[@]%.service}"; do
        [[ $unit != nginx ]] || NGINX_START=${answer%%$'\n\n'*}
        case ${answer%%$'\n\n'*} in
        *=not-found*) state= ;;
        *ActiveState=active* | *=reloading*) state=running ;;
        *=failed* | *=activating* | *UnitFileState=enabled*) state=stopped ;;
        *) state=idle ;;
        esac
        unit_state[$unit]=$state answer=${answer#*$'\n\n'}
    done
}

unsupported() {
    echo "the web server $OTHER is not supported, so its configuration and logs are not read"
}
