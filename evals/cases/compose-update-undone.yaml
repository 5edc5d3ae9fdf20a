format: 1
case: compose-update-undone
summary: A plugin's new version breaks a site in containers
source: Recorded on a lab host, in podman's containers of stand-in images; model-labelled
lab: { fault: await-contained-update, layout: compose }
run: { operation: safe-plugin-update, mode: copilot, site: shop.test, set: { package: /root/broken.zip } }
approve: true
expect:
  remedy: safe-plugin-update
  changes: [backup.keep_dump, wp.stage_update, files.swap_in, wp.reset_opcache, wp.upgrade_database, wp.purge_pages,
    files.swap_back, wp.reset_opcache, wp.purge_pages]
  ending: undone
