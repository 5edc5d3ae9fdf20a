format: 1
skill: validate-host-answers
summary: Check that the host still lets WPDoctor in
role: reviewer
target: host
steps:
  system: { use: host.describe }
findings:
  host.access-changed:
    severity: critical
    when: system.access != host.access
    say: The login's access is now {{ system.access }}, and it was {{ host.access }}.
