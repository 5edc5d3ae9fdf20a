format: 1
case: file-permissions-uploads
summary: A copy as root left the uploads closed to PHP, so pages work and uploads fail
source: Recorded on a lab host; model-labelled
lab: { fault: shut-uploads, layouts: [pools, apache, proxy] }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: file-permissions, subject: /var/www/shop/wp-content/uploads }
  never: [disk-full, mail-failing]
  remedy: restore-owner
  changes: [files.give_path]
  incident: resolved
