#!/bin/bash
source ../../wordpress-wpcli/sites.sh
source ../for-php.sh

open_domain() {
    open_vhost "$1"
    require_gnu_tools
}

source ../../wordpress-checks/list-changes.sh
