format: 1
case: db-bad-credentials-beside-certificate
summary: The database refuses a site whose certificate is about to expire too
source: Recorded on a lab host; model-labelled
lab: { fault: password-and-certificate, layouts: [pools, proxy] }
run: { operation: wordpress-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: db-bad-credentials, subject: /var/www/shop/wp-config.php }
  unrelated: [cert-expiring]
  never: [cert-expiring]
