#!/bin/sh
if [ -e "$1/closed" ]; then
    printf '{"flags": {"text": "%s"}}\n' "$(cat "$1/closed")"
fi
