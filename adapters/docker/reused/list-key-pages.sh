#!/bin/bash
source ../../wordpress-wpcli/sites.sh
source ../for-php.sh
source ../../wordpress-changes/list-key-pages.sh
