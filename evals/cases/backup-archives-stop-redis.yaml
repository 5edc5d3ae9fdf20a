format: 1
case: backup-archives-stop-redis
summary: Old archives have filled Redis's volume, so it can't save and refuses writes
source: Recorded on a lab host; model-labelled
lab: { fault: fill-redis-disk }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: backup-archives, subject: /var/lib/redis/backups }
  secondary: [disk-full, redis-rejects-writes]
  never: [redis-unreachable]
