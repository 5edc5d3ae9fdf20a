format: 1
operation: security-audit
summary: Look for signs of a break-in, and for ways to harden a site
target: site
risk: R0
discover: [wordpress-wpcli]
diagnose: [inspect-core-files, inspect-uploads, inspect-accounts, inspect-processes, inspect-certificate, inspect-upkeep]
