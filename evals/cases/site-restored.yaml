format: 1
case: site-restored
summary: A site's files and database are put back
source: Recorded on a lab host; model-labelled
lab: { fault: await-upkeep, access: admin }
run: { operation: restore-wordpress, mode: copilot, site: shop.test, set: { parts: [files, database] } }
approve: true
expect:
  remedy: restore-wordpress
  changes: [backup.keep_dump, backup.stage_restore, files.swap_in, backup.load_dump, wp.reset_opcache, wp.purge_pages]
  ending: validated
