format: 1
skill: inspect-flag
summary: Look for a flag
role: linux-specialist
target: host
params: { folder: { type: path, default: /srv } }
steps:
  found: { use: flag.find, with: { folder: "{{ folder }}" } }
findings:
  flag.present:
    severity: critical
    rows: "{{ found.flags }}"
    subject: { kind: folder, name: "{{ folder }}" }
    say: "A flag says: {{ row.text }}"
