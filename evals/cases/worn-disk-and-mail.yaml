format: 1
case: worn-disk-and-mail
summary: A volume is 99% full and has room, and two messages wait
source: Recorded on a lab host; model-labelled
lab: { fault: spare-a-little }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: healthy
