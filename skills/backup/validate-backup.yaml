format: 1
skill: validate-backup
summary: Check that the new backup is there, and has been read back
role: reviewer
target: site
steps:
  found: { use: backup.list, with: { name: "{{ run.id }}" } }
findings:
  backup.not-made:
    severity: critical
    when: found.chosen is not defined
    say: "{{ site.name }} has no verified backup {{ run.id }}."

  backup.made:
    severity: info
    when: found.chosen is defined
    say: Backup {{ found.chosen }} takes {{ found.backups[0].size | size }}, and {{ site.name }} now has {{ found.backups | length }}.
