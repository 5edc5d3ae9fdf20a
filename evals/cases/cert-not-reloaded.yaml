format: 1
case: cert-not-reloaded
summary: The certificate was renewed, and nginx was not reloaded
source: Recorded on a lab host; model-labelled
lab: { fault: renew-certificate, layouts: [pools, proxy] }
run: { operation: wordpress-health, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: cert-not-reloaded, subject: /etc/ssl/site.pem }
  never: [cert-expiring, web-server-down]
  remedy: reload-web-server
  changes: [web.reload]
