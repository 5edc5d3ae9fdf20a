format: 1
case: opcache-few-files
summary: OPcache has room for 200 scripts
source: Recorded on a lab host; model-labelled
lab: { fault: cramp-opcache }
run: { operation: wordpress-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: opcache-off-or-full, subject: opcache.max_accelerated_files }
  remedy: set-php-option
