#!/bin/bash
# Asks the web server on this host for one of a site's pages, and looks for a text in it.
# Usage: read-page.sh SCHEME ADDRESS PORT DOMAIN ALIASES PATH TEXT
source ./requests.sh

page=${6%%#*} WANTED=$7
visit
fields status="$status" seconds="$(in_seconds "$spent")" bytes="$bytes" found="$found"
