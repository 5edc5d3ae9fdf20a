#!/bin/bash
source ../for-php.sh

has() {
    look_inside sh -c 'command -v "$1"' sh "$1" >/dev/null
}

source ../../wordpress-checks/read-php.sh
