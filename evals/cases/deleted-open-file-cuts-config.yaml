format: 1
case: deleted-open-file-cuts-config
summary: A deleted log fills the site's volume, and a job that rewrote wp-config.php left it empty
source: Recorded on a lab host; model-labelled
lab: { fault: fill-site-disk, access: admin }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: deleted-open-file, subject: /var/www/shop/sync.log }
  secondary: [disk-full, config-truncated]
  never: [log-flood]
  remedy: empty-log
