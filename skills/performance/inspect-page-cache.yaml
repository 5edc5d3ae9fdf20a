format: 1
skill: inspect-page-cache
summary: See whether the page cache serves visitors
role: performance-specialist
target: site
steps:
  timed: { use: inspect-page-time }
  # A struggling pool can't spare two more requests.
  again:
    use: http.revisit
    with: { pages: [/] }
    when: timed.probe.failed == 0 and timed.probe.replies | map(attribute="seconds") | max < 3
findings:
  cache.defeated:
    severity: warning
    rows: "{{ again.pages }}"
    where: row.status == 200 and row.cache in ["miss", "bypass"] and row.cookie != ""
    subject:
      kind: cookie
      name: "{{ row.cookie }}"
      source: "{{ timed.profile.calls | selectattr('what', 'eq', 'session') | map(attribute='file') | first }}"
    say: >-
      The page cache does not keep {{ row.path }}, because each new visitor is given the cookie {{ row.cookie }}.{{
      " " ~ subject.source ~ " starts a session." if subject.source is defined else "" }}
    otherwise: No cookie is seen to defeat a page cache.
