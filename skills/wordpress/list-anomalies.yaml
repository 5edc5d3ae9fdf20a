format: 1
skill: list-anomalies
summary: List the errors that are new, and what changed before them
role: wordpress-specialist
target: site
params:
  lookback: { type: duration, default: 6h, summary: How far before the window changes and earlier errors are looked for }
steps:
  log: { use: wp.errors, with: &earlier { since: "{{ run.since - lookback }}" } }
  files: { use: wp.changes, with: *earlier }
  system: { use: host.changes, with: *earlier }
findings:
  # One that was there in the first half of that time is part of the background.
  anomaly.new-error:
    severity: info
    rows: '{{ (log.errors | rejectattr("kind", "eq", "notice") | sort(attribute="first") | reverse | list)[:10] }}'
    where: row.at >= run.since and row.first > run.since - lookback / 2
    subject: { kind: error, name: "{{ row.text }} {{ row.file | default('') }}" }
    say: >-
      Logged {{ row.count | count("time") }}, first at {{ row.first | time }}: {{ row.text }}{{
      ", in " ~ row.file ~ (", line " ~ row.line if row.line is defined else "") if row.file is defined else "" }}.

  anomaly.site-changed:
    severity: info
    rows: "{{ files.changes[:6] }}"
    subject: { kind: file, name: "{{ row.part }}" }
    say: "{{ row.file }} changed at {{ row.at | time }}{{ ', as did ' ~ (row.files - 1) | count('other file') ~ ' beside it' if row.files > 1 else '' }}."

  anomaly.host-changed:
    severity: info
    rows: '{{ (system.changes | sort(attribute="at") | reverse | list)[:8] }}'
    subject: { kind: change, name: "{{ row.name }}" }
    say: The {{ row.kind }} {{ row.name }} changed at {{ row.at | time }}.
