#!/bin/bash
# Reads the memory that programs can still get, which includes the caches that the kernel would drop.
source ../lib/base.sh

fields available="$(awk '$1 == "MemAvailable:" { print $2 " KiB" }' /proc/meminfo)"
