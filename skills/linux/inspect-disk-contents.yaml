format: 1
skill: inspect-disk-contents
summary: See what fills the disk
role: linux-specialist
target: host
params:
  pile_share: { type: number, default: 0.3, min: 0, max: 1, summary: The share of a full disk that one kind of file must take }
steps:
  disks: { use: inspect-disks }
  contents:
    use: host.weigh_disks
    with: { mounts: "{{ disks.outlook.disks | selectattr('low') | map(attribute='mount') }}" }
    when: disks.outlook.disks | selectattr("low") | length > 0
findings:
  disk.binary-logs:
    severity: warning
    rows: &heavy "{{ contents.piles | selectattr('share', 'ge', pile_share) }}"
    where: row.kind == "binlog"
    subject: &folder { kind: folder, name: "{{ row.path }}" }
    say: "{{ row.files | count('binary log') }} in {{ row.path }}, from {{ row.oldest | time }} on, take {{ row.bytes | size }}: {{ row.share | percent }} of {{ row.mount }}."
    otherwise: Binary logs take little of the disk.

  disk.archives:
    severity: warning
    rows: *heavy
    where: row.kind == "archive" and row.files > 2
    subject: *folder
    say: "{{ row.files }} archives in {{ row.path }}, from {{ row.oldest | time }} on, take {{ row.bytes | size }}: {{ row.share | percent }} of {{ row.mount }}."
    otherwise: No archives pile up on the disk.

  disk.cached-pages:
    severity: warning
    rows: *heavy
    where: row.kind == "cache"
    subject: *folder
    say: "The cache in {{ row.path }} has {{ row.files | count('file') }}, which take {{ row.bytes | size }}: {{ row.share | percent }} of {{ row.mount }}."
    otherwise: No cache takes much of the disk.

  disk.temporary-files:
    severity: warning
    rows: *heavy
    where: row.kind == "temporary" and row.files > 2 and row.owner != "root"
    subject: *folder
    say: >-
      {{ row.files }} temporary files of user {{ row.owner }} in {{ row.path }}, from {{ row.oldest | time }} on, take
      {{ row.bytes | size }}: {{ row.share | percent }} of {{ row.mount }}.
    otherwise: Temporary files take little of the disk.

  disk.held-open:
    severity: warning
    rows: "{{ contents.deleted }}"
    where: row.share >= pile_share
    subject: { kind: file, name: "{{ row.path }}", holder: "{{ row.holder }}" }
    say: "{{ row.path }} was deleted, but {{ row.holder }} (process {{ row.pid }}) has it open, so it still takes {{ row.bytes | size }} of {{ row.mount }}."
    otherwise: No large deleted file is held open.

  disk.crowded-folder:
    severity: warning
    rows: "{{ contents.scans }}"
    where: row.mount in disks.outlook.disks | selectattr("no_inodes") | map(attribute="mount")
    subject: { kind: folder, name: "{{ row.crowded }}" }
    say: "{{ row.crowded }} holds {{ row.crowded_files }} of the {{ row.files }} files that were counted on {{ row.mount }}."
    otherwise: No disk is short of inodes.

  disk.fullest-folder:
    severity: info
    heading: &heading What takes the space
    rows: "{{ contents.scans }}"
    where: row.largest is defined
    subject: { kind: folder, name: "{{ row.fullest }}" }
    say: "{{ row.fullest }} holds {{ row.fullest_size | size }}. The largest file on {{ row.mount }} is {{ row.largest }}, of {{ row.largest_size | size }}."

  disk.site-share:
    severity: info
    heading: *heading
    rows: "{{ (contents.sites | sort(attribute='share') | reverse | list)[:5] }}"
    where: row.share >= 0.01
    subject: { kind: user, name: "{{ row.name }} on {{ row.mount }}" }
    share: "{{ row.share }}"
    say: "{{ row.name }} has {{ row.bytes | size }} on {{ row.mount }}: {{ row.share | percent }} of what is in use."
