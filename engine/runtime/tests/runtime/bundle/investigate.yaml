format: 1
operation: investigate
summary: Find out why a site fails
target: site
risk: R0
opens_incident: true
diagnose: [triage]
