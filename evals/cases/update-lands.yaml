format: 1
case: update-lands
summary: A plugin's new version works
source: Recorded on a lab host; model-labelled
lab: { fault: await-upkeep }
run: { operation: safe-plugin-update, mode: copilot, site: shop.test, set: { package: /root/good.zip } }
approve: true
expect:
  remedy: safe-plugin-update
  changes: [backup.keep_dump, wp.stage_update, files.swap_in, wp.reset_opcache, wp.upgrade_database, wp.purge_pages]
  ending: validated
