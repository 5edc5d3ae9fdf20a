#!/bin/bash
# Usage: drop-scratch.sh DOMAIN ID
source ./scratch.sh

open_scratch "$1" "$2"
drop_scratch
