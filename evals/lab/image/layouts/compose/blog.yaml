services:
  nginx:
    image: localhost/nginx
    depends_on: [wordpress]
    ports: ["127.0.0.1:8080:80"]
    volumes: ["./html:/var/www/html:ro", "./site.conf:/etc/nginx/conf.d/default.conf:ro", "./logs:/var/log/nginx"]
  wordpress:
    image: localhost/wordpress
    container_name: blog-app
    depends_on: [db]
    volumes: ["./html:/var/www/html"]
    secrets: [password]
    environment:
      WORDPRESS_DB_HOST: db:3306
      WORDPRESS_DB_NAME: @DB@
      WORDPRESS_DB_USER: @DB@
      WORDPRESS_DB_PASSWORD_FILE: /run/secrets/password
      WORDPRESS_TABLE_PREFIX: @PREFIX@
      WORDPRESS_CONFIG_EXTRA: define('WP_DEBUG', true); define('WP_DEBUG_LOG', true); define('WP_DEBUG_DISPLAY', false);
  db:
    image: localhost/mariadb
    volumes: ["./database:/var/lib/mysql"]
secrets:
  password: { file: ./password }
