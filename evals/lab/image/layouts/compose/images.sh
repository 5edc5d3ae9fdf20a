# shellcheck shell=bash
# Stand-ins for nginx:alpine, wordpress:fpm and mariadb, made of this host's own programs. Each has the paths, the users
# and the logging of the official image, and none of the tools that it lacks.

# Copies programs and modules into the image, with the libraries that they load.
add_programs() {
    { printf '%s\n' "$@" && { ldd "$@" 2>/dev/null || true; } | grep -oP '(?<=\s)/\S+(?= \()'; } | sed 's|^/lib|/usr/lib|' | sort -u |
        xargs cp --dereference --parents --target-directory="$IMAGE"
}

add_debian_tools() {
    local tools
    mapfile -t tools < <(dpkg --listfiles coreutils bash dash findutils grep sed tar gzip util-linux | grep '^/usr/bin/.')
    add_programs "${tools[@]}"
}

# Usage: make_image NAME USER ID
make_image() {
    IMAGE=/var/tmp/$1
    mkdir -p "$IMAGE"/{usr/{bin,sbin,lib,lib64,local/bin},etc,run,var/www/html} /var/lib/stand-ins
    install -d -m 1777 "$IMAGE/tmp"
    ln -s usr/{bin,sbin,lib,lib64} "$IMAGE"
    printf '%s\n' root:x:0:0::/root:/bin/sh "$2:x:$3:$3::/nonexistent:/bin/false" nobody:x:65534:65534::/nonexistent:/bin/false >"$IMAGE/etc/passwd"
    printf '%s\n' root:x:0: "$2:x:$3:" nogroup:x:65534: >"$IMAGE/etc/group"
    "fill_$1"
    tar --create --numeric-owner --directory="$IMAGE" --file="/var/lib/stand-ins/$1.tar" .
    rm -rf "$IMAGE"
}

fill_nginx() {
    local applet
    add_programs /usr/sbin/nginx /usr/bin/busybox
    for applet in $(busybox --list | grep -vx busybox); do ln -s busybox "$IMAGE/usr/bin/$applet"; done
    mkdir -p "$IMAGE"/{etc/nginx/conf.d,var/{lib,log}/nginx}
    cp /etc/nginx/{mime.types,fastcgi_params} "$IMAGE/etc/nginx"
    put nginx.conf "$IMAGE/etc/nginx/nginx.conf"
    ln -s /dev/stdout "$IMAGE/var/log/nginx/access.log"
    ln -s /dev/stderr "$IMAGE/var/log/nginx/error.log"
}

fill_wordpress() {
    local etc=$IMAGE/usr/local/etc
    add_debian_tools
    add_programs "/usr/bin/php$PHP" "/usr/sbin/php-fpm$PHP" /usr/lib/php/2*/*.so /usr/bin/curl
    cp -a --parents /usr/share/zoneinfo "$IMAGE"
    ln -s "/usr/bin/php$PHP" "$IMAGE/usr/local/bin/php"
    mkdir -p "$etc/php/conf.d" "$IMAGE"/{etc/php/"$PHP",usr/src}
    # Debian's build looks in /etc.
    ln -s /usr/local/etc/php "$IMAGE/etc/php/$PHP/cli"
    ln -s /usr/local/etc/php "$IMAGE/etc/php/$PHP/fpm"
    cp --dereference "/etc/php/$PHP/fpm/conf.d"/*.ini "$etc/php/conf.d"
    printf '%s\n' display_errors=Off log_errors=On error_log=/dev/stderr html_errors=Off fastcgi.logging=Off >"$etc/php/conf.d/logging.ini"
    printf '%s\n' '[global]' 'include=etc/php-fpm.d/*.conf' >"$etc/php-fpm.conf"
    put pool.conf "$etc/php-fpm.d/www.conf"
    put start-php.sh "$IMAGE/usr/local/bin/php-fpm"
    chmod +x "$IMAGE/usr/local/bin/php-fpm"
    cp -a "$STOCK/files" "$IMAGE/usr/src/wordpress"
    put wp-config.php "$IMAGE/usr/src/wordpress/wp-config.php"
    chown -R 33:33 "$IMAGE/usr/src/wordpress"
}

fill_mariadb() {
    add_debian_tools
    add_programs /usr/sbin/mariadbd /usr/bin/{mariadb,mariadb-dump}
    cp -a --parents /usr/share/mariadb "$IMAGE"
    install -d -o mysql "$IMAGE/run/mysqld"
    printf '%s\n' '[mariadbd]' user=mysql datadir=/var/lib/mysql skip-name-resolve innodb_buffer_pool_size=32M >"$IMAGE/etc/my.cnf"
}

make_images() {
    make_image nginx nginx 101
    make_image wordpress www-data 33
    make_image mariadb mysql "$(id -u mysql)"
}
