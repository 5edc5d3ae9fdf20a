format: 1
skill: inspect-certificate
summary: Check the site's certificate
role: security-specialist
target: site
params:
  renew_within: { type: duration, default: 14d, summary: How soon a certificate must expire to be a worry }
steps:
  tls: { use: web.certificate }
findings:
  tls.stale:
    severity: warning
    rows: "{{ tls.files }}"
    where: tls.expires is defined and tls.files | selectattr("served") | length == 0
    subject: &file { kind: file, name: "{{ row.path }}" }
    say: "The certificate that is served ends at {{ tls.expires | time }}, and is not the one in {{ row.path }}, which ends at {{ row.expires | time }}."
    otherwise: No certificate on the disk waits for a reload.

  tls.expiring:
    severity: critical
    rows: "{{ tls.files }}"
    where: row.served and row.expires < run.now + renew_within
    subject: *file
    say: >-
      The certificate in {{ row.path }} {{ "ended" if row.expires < run.now else "ends" }} at {{ row.expires | time }}.
      {{ tls.renewer ~ " has not renewed it." if tls.renewer is defined else "No timer or crontab is seen to renew it." }}
    otherwise: No certificate of the site is about to expire.
