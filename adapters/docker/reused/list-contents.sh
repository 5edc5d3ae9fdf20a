#!/bin/bash
# Usage: list-contents.sh PHP_CONTAINER...
source ../../wordpress-wpcli/sites.sh
source ../site.sh

BOXES=("$@")

load_sites() {
    load_containers || die "$NO_ENGINE"
    KEYS=("${BOXES[@]}")
}

open_site() {
    PHP_BOX=$1 KEY=/containers/$1
    open_vhost "$1"
}

source ../../wordpress-contents/list-contents.sh
