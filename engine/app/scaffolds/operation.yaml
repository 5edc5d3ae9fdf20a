format: 1
operation: NAME
summary: Look into a site
target: site
risk: R0
opens_incident: true
discover: [wordpress-wpcli]
diagnose: [triage-site]
