format: 1
case: php-in-uploads
summary: There is a script among the uploads, beside harmless stubs
source: Recorded on a lab host; model-labelled
lab: { fault: upload-code, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: security-audit, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: php-in-uploads, subject: /var/www/shop/wp-content/uploads/2026/03/thumb.php }
  never: [core-modified, suspicious-process]
  remedy: keep-evidence
  changes: [files.keep_evidence]
