format: 1
case: worn-backups
summary: The newest dump is five hours old, and a little smaller than the last
source: Recorded on a lab host; model-labelled
lab: { fault: wear-a-little }
run: { operation: backup-check, site: shop.test }
expect:
  outcome: healthy
