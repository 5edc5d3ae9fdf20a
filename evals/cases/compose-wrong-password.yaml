format: 1
case: compose-wrong-password
summary: A container's environment has the wrong password for the database
source: Recorded on a lab host, in podman's containers of stand-in images; model-labelled
lab: { fault: change-compose-password, layout: compose }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: db-bad-credentials, subject: /var/www/html/wp-config.php }
  never: [db-down, db-connection-limit, config-truncated]
