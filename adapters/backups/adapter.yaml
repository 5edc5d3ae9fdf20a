format: 1
adapter: backups
summary: The dumps and archives on a host, whichever tool made them

commands:
  backup.inspect:
    args: { domain: { type: domain, from: "{{ site.name }}" } }
    script: [inspect-backups.sh, "{{ domain }}"]
    as: root
    timeout: 90s
