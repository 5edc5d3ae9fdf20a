format: 1
case: update-undone
summary: A plugin's new version breaks the site
source: Recorded on a lab host; model-labelled
lab: { fault: await-upkeep }
run: { operation: safe-plugin-update, mode: copilot, site: shop.test, set: { package: /root/broken.zip } }
approve: true
expect:
  remedy: safe-plugin-update
  changes: [backup.keep_dump, wp.stage_update, files.swap_in, wp.reset_opcache, wp.upgrade_database, wp.purge_pages,
    files.swap_back, wp.reset_opcache, wp.purge_pages]
  ending: undone
