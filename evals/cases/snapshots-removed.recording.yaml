format: 1
fault:
  site: shop.test
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  host web1: there
  host.snapshot-left on web1 after the change: clear
  init.systemd of host web1: "true"
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  the calls of host.describe: "3"
  the calls of host.list_snapshots: "3"
  the calls of host.remove_snapshots: "1"
  the proposal of remove-old-snapshots: snapshot [], do [host.remove_snapshots(["old"])], undo [], validations 1, edits 0, cautions 0
started_at: "2026-12-31T04:25:42.029014284Z"
run: 7de1881c2fa9
inventory: []
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T04:25:42.16482107Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-718","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798691142}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.list_snapshots
  changes: 0
  at: "2026-12-31T04:25:42.204504012Z"
  exit: 0
  stdout: |
    {"snapshots":{"id":"old","made":1795235141}}
    {"snapshots":{"id":"recent","made":1798518341}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T04:25:42.262950297Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-718","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798691142}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.list_snapshots
  changes: 0
  at: "2026-12-31T04:25:42.289763486Z"
  exit: 0
  stdout: |
    {"snapshots":{"id":"old","made":1795235141}}
    {"snapshots":{"id":"recent","made":1798518341}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.remove_snapshots
  args:
    ids:
    - old
  changes: 0
  at: "2026-12-31T04:25:42.333071885Z"
  exit: 0
  stdout: |
    {"removed":1}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-31T04:25:43.097006576Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-718","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798691143}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.list_snapshots
  changes: 1
  at: "2026-12-31T04:25:43.144656722Z"
  exit: 0
  stdout: |
    {"snapshots":{"id":"recent","made":1798518341}}
