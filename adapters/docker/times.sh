# shellcheck shell=bash
# When a container was made, started and stopped.

source ./containers.sh

# Prints 0 for something that has not happened. Usage: time_of CONTAINER created|started|finished
time_of() {
    if [[ ${ABOUT[$1,$2]} == \"2* ]]; then date -d "${ABOUT[$1,$2]//\"/}" +%s; else echo 0; fi
}

changed_at() {
    if is_up "$1"; then time_of "$1" started; else time_of "$1" finished; fi
}
