services:
  web:
    image: localhost/nginx
    depends_on: [php]
    ports: ["80:80"]
    volumes: ["code:/var/www/html:ro", "./site.conf:/etc/nginx/conf.d/default.conf:ro"]
  php:
    image: localhost/wordpress
    depends_on: [db]
    volumes: ["code:/var/www/html"]
    environment:
      WORDPRESS_DB_HOST: db
      WORDPRESS_DB_NAME: @DB@
      WORDPRESS_DB_USER: @DB@
      WORDPRESS_DB_PASSWORD: @DB_PASSWORD@
      WORDPRESS_AUTH_SALT: @SALT@
  db:
    image: localhost/mariadb
    volumes: ["./database:/var/lib/mysql"]
    environment:
      MARIADB_PASSWORD: @DB_PASSWORD@
volumes:
  code:
