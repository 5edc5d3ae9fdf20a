#!/bin/bash
# Usage: read-proof.sh DOMAIN ID
source ./scratch.sh

open_scratch "$1" "$2"
cat -- "$PROOF"
