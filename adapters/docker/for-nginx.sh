# shellcheck shell=bash disable=SC2034 # It is for vhosts.sh.
# A tool that starts from a site's nginx gets that container before the arguments that it has on a host.

source ./vhosts.sh

WEB_BOX=$1
shift
