#!/bin/bash
# Usage: test-config.sh UNIT
source ../lib/systemd.sh
source ./database-config.sh

load_unit "$1"
fields unit="$1" masked="$(truth test "${UNIT[LoadState]}" = masked)" ok="$(truth database_config_passes "$1")"
