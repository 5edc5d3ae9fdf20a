format: 1
skill: inspect-web-modules
summary: Look for the module or the upgrade behind the crashes
role: web-specialist
target: site
params:
  upgrade_age: { type: duration, default: 7d, summary: How long ago an upgrade may have been to count }
steps:
  kernel: { use: host.kernel_log }
  system: { use: host.changes, with: { since: "{{ run.since - upgrade_age }}" } }
findings:
  web.module-crashed:
    severity: info
    rows: "{{ kernel.crashes }}"
    where: row.program is matching("nginx|apache|httpd")
    say: The kernel saw {{ row.program }} crash in {{ row.library }}.

  web.package-changed:
    severity: info
    rows: "{{ system.changes }}"
    where: row.kind == "package" and row.name is matching("nginx|apache|httpd|^mod_|libssl")
    say: The package {{ row.name }} changed at {{ row.at | time }}.
