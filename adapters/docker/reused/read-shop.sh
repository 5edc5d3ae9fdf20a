#!/bin/bash
source ../../wordpress-wpcli/sites.sh
source ../for-php.sh
source ../../wordpress-upkeep/read-shop.sh
