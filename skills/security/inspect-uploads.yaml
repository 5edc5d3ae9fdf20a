format: 1
skill: inspect-uploads
summary: Look for code among the uploads
role: security-specialist
target: site
steps:
  strays: { use: wp.strays }
findings:
  uploads.code:
    severity: critical
    rows: "{{ strays.code }}"
    subject: { kind: file, name: "{{ strays.code[0].path }}" }
    say: "The uploads hold {{ rows | length | count('PHP file') }} with code. {{ row.path }} was written at {{ row.written | time }}."
    otherwise: None of {{ strays.searched | count("upload") }} is PHP that does anything.

  site.exposed-files:
    severity: info
    heading: Hardening
    rows: "{{ strays.exposed }}"
    say: "Move {{ rows | map(attribute='path') | join(', ') }} out of the document root, where anybody may download it."
