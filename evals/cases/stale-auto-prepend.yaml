format: 1
case: stale-auto-prepend
summary: The site was moved, and its .user.ini still names a firewall plugin's file in the old place
source: Recorded on a lab host; model-labelled
lab: { fault: lose-prepend, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: stale-auto-prepend, subject: /home/old/public_html/firewall.php }
  never: [php-code-error, file-permissions, stale-opcache]
