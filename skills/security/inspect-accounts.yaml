format: 1
skill: inspect-accounts
summary: Check who may run the site, and how it is set up
role: security-specialist
target: site
steps:
  options: { use: wp.options }
findings:
  wp.new-admin:
    severity: critical
    rows: "{{ options.admins }}"
    where: row not in site.admins
    subject: { kind: account, name: "{{ row }}" }
    say: "{{ row }} is an administrator of {{ site.name }}, and was none when the sites were last discovered."
    otherwise: The administrators are those of the last inventory.

  wp.anybody-rules:
    severity: critical
    standalone: true
    when: options.newcomers_become in ["administrator", "editor"]
    say: Anybody may register on {{ site.name }}, and then becomes an {{ options.newcomers_become }}.

  wp.hardening:
    severity: info
    heading: Hardening
    rows:
      - due: "{{ 'DISALLOW_FILE_EDIT' not in options.switches and 'DISALLOW_FILE_MODS' not in options.switches }}"
        advice: Set DISALLOW_FILE_EDIT, so that a stolen login can't edit code.
      - due: "{{ options.config_mode is matching('[1-7]$') }}"
        advice: Close {{ site.config }} to other users. Its mode is {{ options.config_mode }}.
      - due: "{{ 'admin' in options.admins }}"
        advice: Give the administrator `admin` another login, since robots try that one first.
      - due: "{{ 'WP_DEBUG' in options.switches }}"
        advice: Turn WP_DEBUG off, or keep its messages out of pages and of the document root.
      - due: "{{ site.scheme == 'http' }}"
        advice: Serve the site by HTTPS, unless a proxy before this host does.
    where: row.due
    subject: { kind: advice, name: "{{ row.advice }}" }
    say: "{{ row.advice }}"
