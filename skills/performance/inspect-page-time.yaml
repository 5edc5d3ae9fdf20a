format: 1
skill: inspect-page-time
summary: See where a page's time goes
role: performance-specialist
target: site
params:
  rehearse: { type: boolean, default: true, summary: Serve the page apart from the live site to time it }
  slow_part: { type: duration, default: 400ms, summary: The time past which a plugin or theme counts as slow }
steps:
  probe: { use: http.probe }
  errors: { use: web.upstream_errors, after: [probe] }
  # A pool that turns visitors away has no time to spare for it.
  profile:
    use: wp.profile
    when: >-
      rehearse and probe.failed == 0 and not (errors is defined
      and errors.failures | selectattr("reason", "eq", "queue-full") | selectattr("at", "ge", run.now) | length > 0)
findings:
  # A rehearsal has no OPcache, so only time that the live page takes too can count.
  perf.slow-part:
    severity: warning
    rows: "{{ profile.parts }}"
    where: >-
      row.seconds >= slow_part and row.seconds >= (profile.seconds - profile.core) / 2
      and probe.replies | map(attribute="seconds") | min >= row.seconds * 0.6
    subject: { kind: component, name: "{{ row.name }}", hook: "{{ row.hook }}" }
    say: >-
      {{ row.name }} takes {{ row.seconds | duration }} of the page's {{ profile.seconds | duration }}, mostly {{ "in its queries"
      if row.database > row.seconds / 2 else "while it loads" if row.hook == "loading" else "in the hook " ~ row.hook }}.
    otherwise: No plugin or theme takes most of the page's time.

  perf.evenly-slow:
    severity: info
    when: >-
      probe.replies | map(attribute="seconds") | min <= profile.seconds * 1.5
      and profile.parts | selectattr("seconds", "ge", profile.seconds / 2) | length == 0
    say: The page's time is spent in building it, and in no one plugin.
