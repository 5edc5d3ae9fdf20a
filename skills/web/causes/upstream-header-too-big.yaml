format: 1
cause: upstream-header-too-big
summary: Replies have larger headers than nginx accepts
severity: critical
explains: [http.bad-gateway, http.upstream-errors, http.failed-requests]
check_with: [inspect-dropped-replies]
needs: [upstream.header-too-big]
supported_by: { upstream.header-too-big: strong }
advice: >-
  Raise {{ subject.name }} to 32k for this site, with its other buffers to match, and reload nginx. Then look for the
  plugin that sets so many cookies or headers.
remedies:
  - { run: enlarge-header-buffers }
