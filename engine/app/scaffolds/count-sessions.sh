#!/bin/bash
# shellcheck source=/dev/null
source ../lib/base.sh

fields sessions="$(who | wc -l)"
