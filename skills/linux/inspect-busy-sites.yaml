format: 1
skill: inspect-busy-sites
summary: See which sites use the host
role: linux-specialist
target: host
steps:
  load: { use: host.processes }
  queries:
    use: db.schemas
    when: load.groups | selectattr("role", "eq", "database") | selectattr("demand", "ge", cpu_share / 2) | length > 0
findings:
  # It sends the investigation on into that site.
  load.site-busy:
    severity: warning
    rows: >-
      {{ (load.sites | selectattr("serving", "ge", cpu_share) | sort(attribute="serving") | reverse | list)[:2]
      or (services.site | selectattr("db_name", "eq", queries.schemas[0].name) if queries is defined and queries.running >= 1 else [])[:1] }}
    subject: { kind: site, name: "{{ row.name }}" }
    say: >-
      {{ row.name }} {{ "takes " ~ row.cpu | percent ~ " of the CPU to serve its requests" if row.cpu is defined
      else "takes " ~ (queries.schemas[0].running / queries.running) | percent ~ " of the time of a busy database" }}.
    otherwise: No site's requests take much of the host.

  load.cpu-short:
    severity: warning
    when: load.demand >= 1.5
    say: Processes ask for {{ load.demand | round(1) }} times the time of the host's {{ load.cpus | count("CPU") }}.

  load.cpu-share:
    severity: info
    heading: CPU by site
    rows: "{{ (load.sites | selectattr('cpu', 'ge', 0.01) | sort(attribute='cpu') | reverse | list)[:5] }}"
    subject: { kind: user, name: "{{ row.name }}" }
    share: "{{ row.cpu }}"
    say: "{{ row.name }} uses {{ row.cpu | percent }} of the CPU, in {{ row.processes | count('process', 'processes') }}."
