format: 1
case: disk-nearly-full
summary: Films have left five megabytes on the volume of a site's uploads
source: Recorded on a lab host; model-labelled
lab: { fault: crowd-uploads }
run: { operation: wordpress-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: disk-full, subject: /var/www/shop/wp-content/uploads }
