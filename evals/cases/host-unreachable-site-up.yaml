format: 1
case: host-unreachable-site-up
summary: The SSH server has stopped, and the site goes on
source: Recorded on a lab host; model-labelled
lab: { fault: stop-ssh, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: host-unreachable, subject: web1 }
  never: [web-server-down, firewall-block]
