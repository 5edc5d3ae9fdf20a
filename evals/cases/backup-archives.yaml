format: 1
case: backup-archives
summary: A backup plugin keeps every archive, and the uploads' volume is full
source: Recorded on a lab host; model-labelled
lab: { fault: pile-backups, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-disk-space, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: backup-archives, subject: /var/www/shop/wp-content/uploads/updraft }
  secondary: [disk-full]
  never: [temp-file-leak, cache-fills-disk]
