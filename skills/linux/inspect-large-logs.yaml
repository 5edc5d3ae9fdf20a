format: 1
skill: inspect-large-logs
summary: Look for a log that is being flooded
role: linux-specialist
target: host
params:
  large_log: { type: size, default: 100MB, summary: "The size of a large log, unless it takes a fifth of its disk" }
  quiet_log: { type: duration, default: 10m, summary: How long a log must go unwritten to count as at rest }
steps:
  disks: { use: inspect-disks }
  large: { use: host.large_logs }
findings:
  log.flooded:
    severity: warning
    rows: "{{ large.logs }}"
    # On a full disk it can't grow any further, so it is enough that it was written lately.
    where: >-
      row.share >= 0.3 and (row.growth > 0 or (row.timely and row.written > run.now - quiet_log))
      and row.bytes >= [large_log, (disks.outlook.disks | selectattr("mount", "eq", row.mount) | sum(attribute="size") or large_log * 5) / 5] | min
    subject: { kind: file, name: "{{ row.path }}", source: "{{ row.component }}" }
    say: >-
      {{ row.path }} has reached {{ row.bytes | size }}{{ ", and grows by " ~ row.growth | size ~ " a second" if row.growth else "" }}.
      {{ row.share | percent }} of its last lines are one message{{ ", from " ~ row.component if row.component else "" }}{{
      " on " ~ row.site if row.site else "" }}: {{ row.message }}
    otherwise: No large log is still being filled with one message.

  log.on-full-disk:
    severity: info
    rows: "{{ large.logs }}"
    where: row.mount in disks.outlook.disks | selectattr("low") | map(attribute="mount")
    say: "{{ row.path }} is on {{ row.mount }}."
