format: 1
case: php-time-limit
summary: A plugin loops until PHP's time limit ends it
source: Recorded on a lab host; model-labelled
lab: { fault: endless-loop, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-504, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: php-time-limit, subject: quick-gallery }
  never: [php-code-error, fpm-terminate-timeout]
