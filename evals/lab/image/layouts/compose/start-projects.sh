#!/bin/bash
# Gives the engine its images, and starts the shop.
set -euo pipefail

# Usage: import NAME COMMAND_AS_JSON [CHANGE]
import() {
    docker import --change 'ENV PATH=/usr/local/bin:/usr/sbin:/usr/bin' --change "CMD $2" ${3:+--change "$3"} \
        "/var/lib/stand-ins/$1.tar" "localhost/$1"
}

import nginx '["nginx", "-g", "daemon off;"]' &
import mariadb '["mariadbd"]' &
import wordpress '["php-fpm"]' 'EXPOSE 9000'
wait
docker compose --project-directory /srv/shop up --detach
