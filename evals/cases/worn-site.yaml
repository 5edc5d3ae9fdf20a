format: 1
case: worn-site
summary: A few late actions, an expired flag and a certificate with two months left
source: Recorded on a lab host; model-labelled
lab: { fault: wear-a-little }
run: { operation: wordpress-health, site: shop.test }
expect:
  outcome: healthy
