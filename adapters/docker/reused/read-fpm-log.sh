#!/bin/bash
source ../pools.sh
source ../logs.sh
source ../../php-fpm/read-log.sh
