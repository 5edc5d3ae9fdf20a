format: 1
case: stuck-maintenance
summary: An update died, and left its .maintenance file
source: Recorded on a lab host; model-labelled
lab: { fault: leave-maintenance, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-502, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: stuck-maintenance, subject: /var/www/shop/.maintenance }
  never: [fpm-down, db-down]
