format: 1
operation: keep-evidence
summary: Keep the evidence of a break-in, for a person to investigate
target: site
risk: R1
role: security-specialist
requires: [privilege.config_write]
change:
  say: >-
    Copy the recent code of {{ site.name }}, a list of its files, its logs, and the host's processes and connections to
    /var/lib/wpdoctor/snapshots/{{ run.id }}. Nothing is removed or stopped.
  stopgap: Escalate this to whoever answers for security. Treat the site's passwords and salts as known to somebody else.
  do:
    - { use: files.keep_evidence }
  validate:
    - { use: validate-evidence }
  irreversible: It only makes copies.
