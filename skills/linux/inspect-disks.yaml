format: 1
skill: inspect-disks
summary: Look for a full disk
role: linux-specialist
target: host
params:
  full_share: { type: number, default: 0.99, min: 0, max: 1, summary: The share of its space or inodes at which a disk counts as full }
  ample_space: { type: size, default: 16MB, summary: The free space with which no disk counts as full }
  horizon: { type: duration, default: 0, summary: How far ahead a full disk is forecast }
steps:
  space: { use: host.disks }
  before: { use: host.disks, earlier: 7d, when: horizon > 0 }
  outlook:
    use: host.judge_disks
    with:
      disks: "{{ space.disks }}"
      earlier: "{{ before.disks if before is defined else [] }}"
      seconds: "{{ space.at - before.at if before is defined else 0 }}"
      horizon: "{{ horizon }}"
      full_share: "{{ full_share }}"
      ample: "{{ ample_space }}"
findings:
  disk.full:
    severity: critical
    rows: &low "{{ outlook.disks | selectattr('low') }}"
    # A disk that holds only sites' files is no trouble to any other site.
    subject: &disk { kind: disk, name: "{{ row.mount }}", site: "{{ row.sites if row.uses in [[], ['site']] }}" }
    say: >-
      {{ row.mount }}{{ " (" ~ row.uses | join(", ") ~ ")" if row.uses else "" }} has {{ row.free | size }} left of {{ row.size | size }}{{
      ", and " ~ row.free_inodes ~ " of its " ~ row.inodes ~ " inodes" if row.no_inodes else "" }}.{{
      " At the rate since " ~ before.at | time ~ ", it is full in " ~ row.lasts | round | duration ~ "." if row.lasts is defined else "" }}
    otherwise: No disk is full.

  disk.no-inodes:
    severity: info
    rows: *low
    where: row.no_inodes and row.used < 0.95
    subject: *disk
    say: "{{ row.mount }} has run out of inodes, though {{ row.free | size }} is free."
    otherwise: No disk lacks inodes while it has space.

  disk.under-database:
    severity: info
    rows: *low
    where: '"database" in row.uses'
    say: The database keeps its files on {{ row.mount }}.

  disk.under-redis:
    severity: info
    rows: *low
    where: '"redis" in row.uses'
    say: Redis saves to {{ row.mount }}.

  disk.under-site:
    severity: info
    rows: *low
    where: '"site" in row.uses'
    say: Sites have their files on {{ row.mount }}.

  disk.under-php:
    severity: info
    rows: *low
    where: row.uses | select("in", ["temporary", "logs", "sockets"]) | length > 0
    say: PHP-FPM needs {{ row.mount }} to start.
