format: 1
skill: NAME
summary: Request the site's robots.txt
role: web-specialist
target: site
params:
  patience: { type: duration, default: 2s, summary: The time past which the reply counts as slow }
steps:
  page: { use: http.page, with: { path: /robots.txt } }
findings:
  NAME.found:
    severity: warning
    when: page.seconds > patience
    say: The reply took {{ page.seconds | duration }}.
    otherwise: The reply came in good time.
