format: 1
case: cache-fills-disk
summary: nginx's page cache may grow larger than its volume
source: Recorded on a lab host; model-labelled
lab: { fault: outgrow-cache, layouts: [pools, proxy] }
run: { operation: investigate-disk-space, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: cache-fills-disk, subject: /var/cache/pages/site }
  secondary: [disk-full]
  never: [backup-archives, log-flood]
