# shellcheck shell=bash disable=SC2034 # The variable is for that file.
# ../site-files/swap.sh, for the files in a container.

source ../site-files/swap.sh
source ./owner.sh

# Such a record names a path of the container, so the tools that clear the host's own away must not find it.
RECORD_SUFFIX=container-swap
