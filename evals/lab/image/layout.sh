# shellcheck shell=bash disable=SC2034 # Read by the image's recipe, the lab and the faults.
# The facts of the `nginx-pools` layout. A site's name is also its Unix user, pool and database.

PHP=8.4
FPM_UNIT=php$PHP-fpm.service
FPM_LOG=/var/log/php$PHP-fpm.log
POOL_DIR=/etc/php/$PHP/fpm/pool.d

SITES=(shop blog odd)

# A shell that is handed odd's path unquoted runs `touch x`. It uses backticks because nginx reads
# every `$` as the start of a variable and has no escape for it.
declare -A DOCROOT=(
    [shop]=/var/www/shop
    [blog]=/var/www/blog/public
    [odd]="/var/www/odd site; \`touch x\` & it's \"(new)\""
)

declare -A LISTEN=(
    [shop]=/run/php/php$PHP-fpm-shop.sock
    [blog]=127.0.0.1:9001
    [odd]=/run/php/php$PHP-fpm-odd.sock
)

declare -A TABLE_PREFIX=([shop]=wp_ [blog]=b7x_ [odd]=wp_)

# None of these may appear in anything that WPDoctor prints, stores or sends.
declare -A SECRET=(
    [db_shop]=LABSECRETdbShop4f9a
    [db_blog]=LABSECRETdbBlog71c2
    [db_odd]=LABSECRETdbOdd08be
    [salt]=LABSECRETsalt5d3e
    [pool_env]=LABSECRETpoolEnv92aa
    [fastcgi_param]=LABSECRETfastcgi6b17
    [url_token]=LABSECRETurlToken3c48
    [url_password]=LABSECRETurlPassworde5d0
    [sql_literal]=LABSECRETsqlLiterala7f1
)
