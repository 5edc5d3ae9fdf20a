# shellcheck shell=bash disable=SC2034 # Templates read the variables.
# A Compose project of nginx, PHP-FPM and MariaDB, on podman behind the `docker` command. The host has none of the three.
source parts/nginx.sh
# shellcheck source=layouts/compose/images.sh
source "$RECIPE/images.sh"

SALT=${SECRET[salt]} PAYMENT_KEY=${SECRET[fastcgi_param]}

install_spare podman
cp -r spares/docker /root/docker-packages
make_images
put containers.conf /etc/containers/containers.conf
put start-projects.sh /usr/local/sbin/start-projects
chmod +x /usr/local/sbin/start-projects
put projects.service /etc/systemd/system/projects.service
systemctl --quiet enable podman.socket projects.service

# The code is in a named volume, the settings are in the environment, and the logs go to the containers' output.
site shop.test ROOT=/var/www/html OWNER=www-data
add_database %
put shop.yaml /srv/shop/compose.yaml
put shop.conf /srv/shop/site.conf
truth path="$ROOT" status:=200 facts.scheme=http facts.address=127.0.0.1 facts.port:=80 facts.db_local:=false links.database:=null

# `add-neighbours` starts the other two. This one has a bind mount, a secret in a file, logs in files and no server name.
site blog.test ROOT=/var/www/html OWNER=www-data PREFIX=b7x_
add_database %
put blog.yaml /srv/blog/compose.yaml
put blog.conf /srv/blog/site.conf
write /srv/blog/password <<<"$DB_PASSWORD"

# This one is on the host itself, at the path that the others have in their containers.
site news.test ROOT=/var/www/html
add_wordpress
add_pool ondemand
nginx_server | sed 's/listen 80/listen 8081/' | enable_in_nginx
rm /etc/nginx/sites-enabled/default

systemctl stop mariadb
for project in shop blog; do cp -a /var/lib/mysql "/srv/$project/database"; done
systemctl --quiet disable nginx "php$PHP-fpm" mariadb redis-server
tar --create --remove-files --absolute-names --file=/root/own-stack.tar /var/www/html /usr/sbin/{nginx,php-fpm*} /usr/bin/{php*,mariadb*} \
    /usr/local/bin/wp /usr/lib/systemd/system/{nginx,php*-fpm,mariadb,mysql,mysqld,redis-server}.service /etc/init.d/{nginx,php*,mariadb,redis*}
