<?php
// Like the official image's, it takes each setting from a file that the environment names, or from the environment.
function getenv_docker( $name, $otherwise ) {
	$file = getenv( "{$name}_FILE" );
	return $file ? trim( file_get_contents( $file ) ) : ( getenv( $name ) ?: $otherwise );
}

define( 'DB_NAME', getenv_docker( 'WORDPRESS_DB_NAME', 'wordpress' ) );
define( 'DB_USER', getenv_docker( 'WORDPRESS_DB_USER', 'nobody' ) );
define( 'DB_PASSWORD', getenv_docker( 'WORDPRESS_DB_PASSWORD', 'none' ) );
define( 'DB_HOST', getenv_docker( 'WORDPRESS_DB_HOST', 'mysql' ) );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'AUTH_SALT', getenv_docker( 'WORDPRESS_AUTH_SALT', 'none' ) );
$table_prefix = getenv_docker( 'WORDPRESS_TABLE_PREFIX', 'wp_' );

define( 'WP_HTTP_BLOCK_EXTERNAL', true );
define( 'DISABLE_WP_CRON', true );
eval( getenv_docker( 'WORDPRESS_CONFIG_EXTRA', '' ) );

defined( 'ABSPATH' ) || define( 'ABSPATH', __DIR__ . '/' );
require_once ABSPATH . 'wp-settings.php';
