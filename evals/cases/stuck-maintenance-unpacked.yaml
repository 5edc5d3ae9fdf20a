format: 1
case: stuck-maintenance-unpacked
summary: An update died after it had unpacked its files
source: Recorded on a lab host; model-labelled
lab: { fault: abandon-update }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: stuck-maintenance, subject: /var/www/shop/.maintenance }
  remedy: set-aside
