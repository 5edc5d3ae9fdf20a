format: 1
skill: split-page-time
summary: Split a page's time, and rank what would shorten it
role: performance-specialist
target: site
params:
  worth_saving: { type: duration, default: 20ms, summary: The least time that is worth advice }
steps:
  timed: { use: inspect-page-time }
  split:
    use: wp.split_time
    with:
      live: "{{ timed.probe.replies | map(attribute='seconds') | min }}"
      profile: "{{ timed.profile }}"
findings:
  perf.part:
    severity: info
    heading: Where the time goes
    rows: "{{ split.parts }}"
    where: row.share >= 0.01
    subject: &part { kind: part, name: "{{ row.name }}" }
    share: "{{ row.share }}"
    say: >-
      {{ {"waiting": "Waiting for a worker or the host", "outbound": "Calls to " ~ row.name, "php": "WordPress's own PHP",
      "database": "The database, for " ~ timed.profile.queries | count("query", "queries")}[row.kind] | default(row.name) }}:
      {{ row.seconds | round(3) | duration }}, {{ row.share | percent }}.

  perf.saving:
    severity: info
    heading: What would save most
    rows: "{{ split.parts }}"
    where: row.seconds >= worth_saving
    subject: *part
    share: "{{ row.share }}"
    say: >-
      Up to {{ row.seconds | round(3) | duration }}: {{ {
      "waiting": "find what fills the pool or the host, since this time is not spent in the site's code",
      "outbound": "cache the answer of " ~ row.name ~ ", or fetch it in the background",
      "php": "serve visitors from a page cache, and keep OPcache on",
      "database": "add a persistent object cache, and index or drop the heaviest queries"}[row.kind]
      | default("update, replace or cache " ~ row.name ~ (", which is slow to load" if row.hook == "loading" else ", starting with its hook " ~ row.hook)) }}.
