format: 1
case: stale-auto-prepend
summary: The site was moved, and its .user.ini still names a firewall plugin's file in the old place
source: Recorded on a lab host; model-labelled
lab: { fault: lose-prepend, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: stale-auto-prepend, subject: /home/old/public_html/firewall.php }
  never: [php-code-error, file-permissions, stale-opcache]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache, php.reload]
  incident: resolved
