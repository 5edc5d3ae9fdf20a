#!/bin/bash
# Reads the free space where the server builds an index: its data folder and its temporary folder.
source ./client.sh

require_connection
IFS=$'\t' read -r data temporary < <(sql 'SELECT @@datadir, @@tmpdir')

available() {
    df --block-size=1 --output=avail -- "$1" | tail -n 1 | tr -d ' '
}

fields data="$(available "$data")" temporary="$(available "${temporary%%:*}")"
