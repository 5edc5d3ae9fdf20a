format: 1
case: cert-expiring
summary: The certificate ends in a few days, and nothing renews it
source: Recorded on a lab host; model-labelled
lab: { fault: age-certificate, layouts: [pools, proxy] }
run: { operation: wordpress-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: cert-expiring, subject: /etc/ssl/site.pem }
  never: [cert-not-reloaded]
