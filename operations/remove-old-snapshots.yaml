format: 1
operation: remove-old-snapshots
summary: Delete the copies that earlier changes kept for their undo
target: host
risk: R3
role: linux-specialist
params:
  older_than: { type: duration, default: 30d, min: 1d, summary: Younger snapshots are kept }
discover: [linux-systemd]
steps:
  found: { use: host.list_snapshots }
change:
  when: found.snapshots | selectattr("made", "lt", run.now - older_than) | length > 0
  say: Delete the snapshots on {{ host.name }} that are older than {{ older_than | duration }}.
  do:
    - use: host.remove_snapshots
      with:
        ids: &old '{{ found.snapshots | selectattr("made", "lt", run.now - older_than) | map(attribute="id") }}'
  validate:
    - { use: validate-snapshots-gone, with: { ids: *old } }
  irreversible: The changes that made these snapshots can no longer be taken back from them.
