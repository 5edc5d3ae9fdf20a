format: 1
skill: inspect-redirects
summary: Find the settings that send visitors in a circle
role: wordpress-specialist
target: site
steps:
  probe: { use: http.probe }
  view: { use: http.view }
  stored: { use: wp.database }
findings:
  site.redirects-fight:
    severity: critical
    when: probe.replies[0].loop != "" or (view is defined and view.visits | selectattr("reach", "eq", "looped") | length > 0)
    say: >-
      {{ "The redirects fight: " ~ probe.replies[0].loop if probe.replies[0].loop
      else "The redirects loop only from outside, so a proxy or CDN before the host takes part" }}.{{
      " WordPress's home is " ~ stored.home ~ ", and its siteurl is " ~ stored.siteurl ~ "." if stored is defined and stored.home else "" }}
    otherwise: The site's redirects end.
