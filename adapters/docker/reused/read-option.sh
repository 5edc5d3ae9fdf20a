#!/bin/bash
source ../../wordpress-wpcli/sites.sh
source ../for-php.sh
source ../../wordpress-reads/read-option.sh
