#!/bin/bash
source ../../wordpress-wpcli/sites.sh
source ../for-php.sh

# The host sees the processes of every container, but knows their users only by number.
pgrep() {
    command pgrep --count --full --uid "$SITE_UID" -- "${*: -1}"
}

source ../../wordpress-checks/inspect-files.sh
