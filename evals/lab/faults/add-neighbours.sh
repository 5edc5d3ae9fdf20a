#!/usr/bin/env bash
# Nothing is wrong. A second project, blog.test, starts on port 8080, and the host gets a stack of its own, with news.test
# on port 8081.
# Layouts: compose
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"
source "$LAB/lib/compose.sh"

inside install -d -o 33 -g 33 /srv/blog/html
compose blog up --detach
# shellcheck disable=SC2016 # The host's shell expands it.
inside sh -ec 'tar --extract --absolute-names --file=/root/own-stack.tar; systemctl daemon-reload
    systemctl start nginx mariadb "$(basename /usr/lib/systemd/system/php*-fpm.service)"'
for site in blog.test:8080 news.test:8081; do
    await 30 "$site" inside curl --silent --fail --output /dev/null --header "Host: ${site%:*}" "http://127.0.0.1:${site#*:}/"
done

report site="$SITE"
