# shellcheck shell=bash disable=SC2016 # The variables of shells on the host.
# What a well-kept host has, and the makings of faults in its disks, jobs and shop.

# Runs the chosen site's overdue events, and gives it a timer that goes on doing so.
run_cron() {
    local runner="runuser -u $PHP_USER -- env HTTP_HOST=$SITE php$PHP ${ROOT@Q}/wp-cron.php"
    inside sh -c "$runner" || true
    inside systemd-run --quiet --on-active=300 --on-unit-active=300 sh -c "$runner"
}

# Runs a PHP statement on the chosen site's schedule, which is in `$cron`. Usage: edit_schedule STATEMENT
edit_schedule() {
    local text
    text=$(sql "SELECT HEX(option_value) FROM ${PREFIX}options WHERE option_name = 'cron'" |
        inside php -r "\$cron = unserialize(hex2bin(trim(fgets(STDIN)))); $1; ksort(\$cron); echo bin2hex(serialize(\$cron));")
    sql "UPDATE ${PREFIX}options SET option_value = UNHEX('$text') WHERE option_name = 'cron'"
}

# Usage: schedule_event HOOK SECONDS_FROM_NOW [TIMES]
schedule_event() {
    edit_schedule "foreach (range(1, ${3-1}) as \$n) \$cron[time() + $2 + \$n]['$1'][md5(serialize([\$n]))] = ['schedule' => false, 'args' => [\$n]]"
}

# Dumps the chosen site's database as a nightly job would, and prints the file. Usage: dump_database DAYS_AGO [OPTION...]
dump_database() {
    local file
    file=/var/backups/$(pick db mysql nightly)/$DB-$((100 - $1)).sql.gz
    inside sh -c "mkdir -p ${file%/*} && \$(command -v mariadb-dump || command -v mysqldump) --where='1 LIMIT 2000' ${*:2} $DB | gzip >$file"
    inside touch --date="$1 days ago" "$file"
    echo "$file"
}

# Moves a folder to a small volume of its own. Usage: own_volume FOLDER MOUNT_OPTIONS
own_volume() {
    inside sh -c 'mkdir -p "$1" /mnt/new && mount -t tmpfs -o "$2" volume /mnt/new && cp -a "$1/." /mnt/new &&
        mount --bind /mnt/new "$1" && umount /mnt/new && rmdir /mnt/new' sh "$1" "$2"
}

# Writes files of a megabyte until there is no room, or a hundred. Usage: pile_up USER FOLDER PRINTF_PATTERN
pile_up() {
    inside install -d -o "$1" "$2"
    inside runuser -u "$1" -- sh -c 'for n in $(seq 100); do
        file=$1/$(printf "$2" "$n"); mkdir -p "${file%/*}"; head -c 1M /dev/zero >"$file" 2>/dev/null || break
        touch --date="$n days ago" "$file"; done' sh "$2" "$3" || true
}

# Runs a command on the host for ten minutes at most. Usage: start_job USER COMMAND...
start_job() {
    inside systemd-run --quiet --property=RuntimeMaxSec=600 --uid="$1" "${@:2}"
}

# Makes the host seem to have so little memory. Usage: shrink_memory MEGABYTES
shrink_memory() {
    printf '%s: %s kB\n' MemTotal $(($1 * 1024)) MemAvailable $(($1 * 300)) SwapTotal 0 SwapFree 0 | inside tee /run/meminfo >/dev/null
    inside mount --bind /run/meminfo /proc/meminfo
}

# Gives the chosen site WooCommerce's tables, with the columns that matter here, and a month of ordinary orders.
add_shop() {
    sql "$(sed "s/wp_/$PREFIX/g" "$LAB/lib/shop.sql")"
    add_orders 200 wc-completed stripe '48 + n' 60
    add_orders 6 wc-pending stripe '48 + n' 60
}

# Usage: add_orders COUNT STATUS GATEWAY HOURS_AGO TOTAL, where `n` is the order's number
add_orders() {
    sql "INSERT INTO ${PREFIX}wc_orders (status, type, total_amount, payment_method, date_created_gmt)
        SELECT '$2', 'shop_order', $5, '$3', UTC_TIMESTAMP() - INTERVAL 3600 * ($4) SECOND FROM $(numbers "$1")"
}

# Usage: add_actions COUNT STATUS HOOK HOURS_AGO
add_actions() {
    sql "INSERT INTO ${PREFIX}actionscheduler_actions (hook, status, scheduled_date_gmt)
        SELECT '$3', '$2', UTC_TIMESTAMP() - INTERVAL $4 HOUR FROM $(numbers "$1")"
}

# Prints a table whose column `n` counts up to a number, of at most 100,000.
numbers() {
    local digits
    printf -v digits ' UNION SELECT %s' {1..9}
    digits="(SELECT 0 d$digits)"
    echo "(SELECT 1 + a.d + 10 * b.d + 100 * c.d + 1000 * e.d + 10000 * f.d n
        FROM $digits a, $digits b, $digits c, $digits e, $digits f HAVING n <= $1) numbers"
}

# Has nginx cache all of the chosen site's pages. Usage: cache_pages FOLDER
cache_pages() {
    inside tee /etc/nginx/conf.d/cache.conf >/dev/null <<CONF
fastcgi_cache_path $1 levels=1:2 keys_zone=pages:1m max_size=1g;
fastcgi_cache_key \$host\$request_uri;
CONF
    inside sed -i "/fastcgi_pass/a fastcgi_cache pages; fastcgi_cache_valid 200 1h; add_header $(pick X-Cache X-FastCGI-Cache) \$upstream_cache_status;" "$VHOST"
    inside systemctl reload nginx
    sleep 1
}

# Usage: make_certificate FILE DAYS
make_certificate() {
    inside openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days "$2" -subj "/CN=$SITE" \
        -addext "subjectAltName=DNS:$SITE" -out "$1" -keyout "$1.key" 2>/dev/null
}

# Serves the chosen site by HTTPS too. Usage: add_https FILE DAYS
add_https() {
    make_certificate "$@"
    inside sed -i "/^    root /a listen 443 ssl; ssl_certificate $1; ssl_certificate_key $1.key;" "$VHOST"
    inside systemctl reload nginx
    sleep 1
}

# Has a plugin of the chosen site fill a log with one warning, on each request. Usage: flood_log FILE REQUESTS
flood_log() {
    set_php error_log "$1"
    add_plugin "$PLUGIN" <<'PHP'
for ( $n = 0; $n < 20000; $n++ ) $total = $prices[ $n ];
PHP
    for _ in $(seq "$2"); do status_of "$SITE" / >/dev/null || true; done
}

# Fills a log with one line, as of a time. Usage: repeat_warning FILE SIZE WHEN
repeat_warning() {
    inside sh -c 'yes "[$(date -ud "$3" "+%d-%b-%Y %T") UTC] PHP Warning:  Undefined index" | head -c "$2" >"$1"; touch -d "$3" "$1"' sh "$@"
}

# Gives the chosen site's uploads a volume of their own, and fills it. Usage: leave_free SIZE_MB FREE_MB
leave_free() {
    own_volume "$CONTENT/uploads" "size=$1m"
    inside fallocate --length "$(($1 - $2))M" "$CONTENT/uploads/film.mp4"
    inside chown --recursive "$PHP_USER" "$CONTENT/uploads"
}

# Has Postfix keep messages for a relay that is not there. Usage: queue_mail COUNT
queue_mail() {
    install_spare postfix
    inside postconf 'relayhost = [127.0.0.9]:2525'
    inside systemctl restart postfix
    inside sh -c 'for n in $(seq "$0"); do echo Hello | sendmail customer@mail.test; done; sleep 2' "$1"
}
