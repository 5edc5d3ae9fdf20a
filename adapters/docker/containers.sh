# shellcheck shell=bash disable=SC2034 # The variables are for the other files.
# What the engine says of Compose's containers. Only what Docker and podman share is asked for, and never the environment.

source ../lib/base.sh

NO_ENGINE="the container engine does not answer \`docker ps\` and \`docker inspect\`"

# ABOUT is by NAME,FIELD. A command can hold a secret: match `runs`, and never print it.
declare -a CONTAINERS=()
declare -A ABOUT=()

load_containers() {
    local ids found format=container field values i
    local -A asked=(
        [project]='{{index .Config.Labels "com.docker.compose.project"}}' [one_off]='{{index .Config.Labels "com.docker.compose.oneoff"}}'
        [names]='{{index .Config.Labels "com.docker.compose.service"}} {{range .NetworkSettings.Networks}}{{range .Aliases}}{{.}} {{end}}{{end}}'
        [runs]='{{.Config.Image}} {{json .Config.Cmd}}' [user]='{{.Config.User}}' [folder]='{{.Config.WorkingDir}}'
        [state]='{{.State.Status}}' [status]='{{.State.ExitCode}}' [out_of_memory]='{{.State.OOMKilled}}' [pid]='{{.State.Pid}}'
        [created]='{{json .Created}}' [started]='{{json .State.StartedAt}}' [finished]='{{json .State.FinishedAt}}'
        [ports]='{{json .NetworkSettings.Ports}} {{json .HostConfig.PortBindings}}' [restarts]='{{.RestartCount}}'
        [sources]='{{range .Mounts}}{{json .Source}}{{end}}' [mounts]='{{range .Mounts}}{{json .Destination}}{{end}}'
    )
    ids=$(timeout 20 docker ps --all --quiet --filter label=com.docker.compose.project 2>/dev/null) || return
    mapfile -t ids < <(printf '%s\n' "$ids" | grep -xE '[0-9a-f]+')
    ((${#ids[@]})) || return 0
    format+="$FIELD{{.Name}}"
    for field in "${!asked[@]}"; do format+=$FIELD${asked[$field]}; done
    found=$(timeout 20 docker inspect --type container --format "$format$FIELD." "${ids[@]}" 2>/dev/null) || return

    while IFS=$FIELD read -ra values; do
        values[0]=${values[0]#/} i=0
        for field in "${!asked[@]}"; do ABOUT[${values[0]},$field]=${values[++i]-}; done
        # A container stands where a unit would, so one that is named like a unit could be taken for it.
        [[ ${ABOUT[${values[0]},one_off]} == True || ${values[0]} == *.service ]] || CONTAINERS+=("${values[0]}")
    done < <(lines_of container "$found" | sort)
}

# Every tool that takes a container's name starts here, so none acts on one that Compose did not make.
require_container() {
    ((${#CONTAINERS[@]})) || load_containers || die "$NO_ENGINE"
    [[ " ${CONTAINERS[*]} " == *" $1 "* ]] || die "no Compose project has a container $1"
}

is_up() {
    [[ ${ABOUT[$1,state]} == running ]]
}

require_up() {
    is_up "$1" || die "the container $1 is not running"
}

# Prints the container that has a name within another's project, and of several a running one.
# Usage: container_named NAME NEIGHBOUR
container_named() {
    local name found=''
    for name in "${CONTAINERS[@]}"; do
        [[ $1 && ${ABOUT[$name,project]} == "${ABOUT[$2,project]}" && " $name ${ABOUT[$name,names]} " == *" $1 "* ]] || continue
        { [[ $found ]] && is_up "$found"; } || found=$name
    done
    echo "$found"
}

may_run_php() {
    [[ ${ABOUT[$1,runs]} == *@(php|fpm|wordpress)* ]]
}
