#!/usr/bin/env bash
# The blog's pool moved to another port, and nginx's upstream still names the old one.
# Fix: point the upstream at the pool's port and reload nginx.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

set_pool blog listen 127.0.0.1:9002
inside systemctl restart "$FPM_UNIT"
await_outage blog.test "Connection refused"

report site=blog.test subject="$(site_truth blog.test .listen)" pool=blog
