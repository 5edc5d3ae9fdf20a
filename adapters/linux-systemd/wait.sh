#!/bin/bash
# Lets time pass, then tells the time by the clock that the host's logs use.
# Usage: wait.sh SECONDS
source ../lib/base.sh

sleep "$1"
fields ended="$(date +%s)"
