#!/bin/bash
# Describes the system, and what the login user may do on it.
source ../lib/base.sh

release() {
    sed -n "s/^$1=//p" /etc/os-release 2>/dev/null | tr -d '"' || true
}

# The dispatcher is tried before all of sudo, which would report an account that has only that to the administrator.
# The last test asks for what the launchers run, since a rule for some other command would not help them.
user=$(id -un)
dispatcher=/usr/local/lib/wpdoctor/$user/dispatch
if ((EUID == 0)); then
    fields access=root
elif [[ -x $dispatcher ]] && offer=$(sudo -n -- "$dispatcher" --list 2>/dev/null); then
    fields access="${offer%% *}" dispatcher="$dispatcher" dispatched:list="${offer#* }"
elif sudo -n -- timeout 5 true 2>/dev/null; then
    fields access=sudo
else
    fields access=none
fi

fields hostname="$HOSTNAME" os="$(release ID)" os_name="$(release PRETTY_NAME)" kernel="$(uname -r)" \
    cpus="$(nproc)" memory="$(awk '$1 == "MemTotal:" { print $2 " KiB" }' /proc/meminfo)" \
    user="$user" systemd="$(truth test -d /run/systemd/system)" zone="$(date +%z)" clock="$(date +%s)"
! has docker || fields docker=true
