format: 1
case: unexpected-admin
summary: An administrator was added since the last inventory, and so was a subscriber
source: Recorded on a lab host; model-labelled
lab: { fault: add-admin, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: security-audit, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: unexpected-admin, subject: wp-support }
  never: [core-modified, php-in-uploads]
  remedy: keep-evidence
  changes: [files.keep_evidence]
