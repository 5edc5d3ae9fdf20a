format: 1
case: core-modified
summary: Somebody has added a line or a file to WordPress's core
source: Recorded on a lab host; model-labelled
lab: { fault: patch-core, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: security-audit, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: core-modified, subject: /var/www/shop/wp-includes/functions.php }
  never: [php-in-uploads, unexpected-admin]
  remedy: keep-evidence
  changes: [files.keep_evidence]
