format: 1
skill: inspect-backups
summary: Find the site's backups, and read the newest through
role: backup-specialist
target: site
params:
  backup_age: { type: duration, default: 36h, summary: The age past which a backup is too old }
  size_drop: { type: number, default: 0.5, min: 0, max: 1, summary: The share of its size that a backup may lose from one to the next }
steps:
  found: { use: backup.inspect }
findings:
  # An archive may hold the database too, so it will do where there is no dump.
  backup.too-old:
    severity: critical
    rows: "{{ (found.newest or [{'made': 0}])[:1] }}"
    where: row.made < run.now - backup_age
    say: >-
      {{ "The newest backup of " ~ site.name ~ " is " ~ row.path ~ ", from " ~ row.made | time if row.made
      else "No backup of " ~ site.name ~ " was found on the host" }}.
    otherwise: The newest backup is recent enough.

  backup.unsound:
    severity: critical
    rows: "{{ found.newest }}"
    where: row.fault != "none" or row.missing | length > 0 or row.size < row.before | default(0) * (1 - size_drop)
    subject: { kind: file, name: "{{ row.path }}" }
    say: >-
      {{ row.path }} {{ "can't be unpacked to its end" if row.fault == "damaged" else "stops before its closing line" if row.fault != "none"
      else "lacks " ~ row.missing | length | count("table") ~ " of the site: " ~ row.missing[:5] | join(", ") if row.missing
      else "is less than " ~ (1 - size_drop) | percent ~ " of the size of the one before it" }}.
    otherwise: The newest backups read through to their ends.

  backup.newest:
    severity: info
    heading: Backups
    rows: "{{ found.newest }}"
    subject: { kind: backup, name: "{{ row.path }}" }
    say: "{{ row.path }}, of {{ row.size | size }}, was made at {{ row.made | time }}."
