format: 1
cause: site-busy
summary: One site's requests take much of the host
severity: warning
check_with: [inspect-busy-sites]
needs: [load.site-busy]
supported_by: { load.cpu-short: weak }
mechanism: true
advice: >-
  Run `wordpress-performance-audit` on {{ subject.name }}, and look at its traffic. A smaller pool keeps it from
  slowing its neighbours.
