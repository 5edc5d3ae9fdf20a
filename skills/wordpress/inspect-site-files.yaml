format: 1
skill: inspect-site-files
summary: Look at the files on which every request depends
role: wordpress-specialist
target: site
params:
  flag_life: { type: duration, default: 10m, summary: How long WordPress obeys a .maintenance file }
  update_pause: { type: duration, default: 1m, summary: How long a running update may leave its files untouched }
steps:
  probe: { use: http.probe }
  log: { use: wp.errors, after: [probe] }
  files: { use: wp.files }
  cut:
    use: web.cut_files
    # It looks at the host's own files.
    when: >-
      site.container is not defined
      and (probe.failed > 0 or not probe.replies[0].from_php or site.key not in services.site | map(attribute="key"))
findings:
  wp.maintenance-stuck:
    severity: critical
    subject: { kind: file, name: "{{ site.core }}/.maintenance" }
    when: >-
      files.maintenance is defined and run.now - files.maintenance < flag_life
      and files.updaters == 0 and run.now - files.unpacked > update_pause
    say: "{{ subject.name }} holds the site in maintenance mode, and no update is running."
    otherwise: No .maintenance file is in force without an update.

  wp.updating:
    severity: warning
    standalone: true
    when: >-
      files.maintenance is defined and run.now - files.maintenance < flag_life
      and (files.updaters > 0 or run.now - files.unpacked <= update_pause)
    say: An update is running, and holds {{ site.name }} in maintenance mode until it ends.

  wp.answers-unavailable:
    severity: info
    when: probe.replies | selectattr("status", "eq", 503) | length > 0
    say: "{{ site.name }} answers 503."
    otherwise: "{{ site.name }} does not answer 503."

  files.cut-short:
    severity: critical
    rows: >-
      {{ (cut.files | selectattr("file", "eq", site.vhost) if cut is defined else [])
      or ([] if files.config_whole | default(true) else [{"file": site.config, "bytes": files.config_bytes}]) }}
    subject: { kind: file, name: "{{ row.file }}" }
    say: "{{ row.file }} {{ 'breaks off after ' ~ row.bytes | size if row.bytes else 'is empty' }}."
    otherwise: The site's wp-config.php and virtual host are whole.

  files.blocked:
    severity: critical
    rows: >-
      {{ files.blocked or log.errors | selectattr("kind", "eq", "denied") | selectattr("symbol", "defined")
      | selectattr("at", "ge", run.now) }}
    subject: { kind: file, name: "{{ row.path | default(row.symbol) }}", owner: "{{ row.owner }}" }
    say: >-
      {{ "User " ~ row.user ~ " may not " ~ row.need ~ " " ~ row.path ~ ", which has mode " ~ row.mode ~ " and belongs to " ~ row.owner
      if row.path is defined else "PHP is denied " ~ row.symbol ~ ", which " ~ row.file ~ " asks for" }}.
    otherwise: PHP and the web server may open the files that they must.

  files.block-requests:
    severity: info
    when: >-
      files.blocked | rejectattr("need", "eq", "write") | length > 0
      or log.errors | selectattr("kind", "eq", "denied") | selectattr("at", "ge", run.now) | selectattr("text", "matching", "require") | length > 0
    say: No page can be served without what is denied.

  files.lost-prepend:
    severity: info
    rows: "{{ files.lost_prepends }}"
    subject: { kind: file, name: "{{ row.file }}", source: "{{ row.source }}" }
    say: "{{ row.source }} names {{ row.file }} as auto_prepend_file, and there is no such file."
