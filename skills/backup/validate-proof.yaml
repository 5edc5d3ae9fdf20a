format: 1
skill: validate-proof
summary: Check that the dump loaded to its end, with all of the site's tables
role: reviewer
target: site
steps:
  proof: { use: backup.proof }
findings:
  backup.unloadable:
    severity: critical
    when: proof.error is defined
    say: "The dump can't be restored: {{ proof.error }}."

  backup.lacks-tables:
    severity: critical
    when: proof.missing | length > 0 or proof.options == 0 or proof.users == 0
    say: "The restored dump lacks {{ proof.missing[:10] | join(', ') or 'its options or its users' }}."

  backup.proved:
    severity: info
    when: proof.error is not defined
    say: The dump restores to {{ proof.tables | count("table") }}, with {{ proof.posts | count("post") }} and {{ proof.users | count("user") }}.
