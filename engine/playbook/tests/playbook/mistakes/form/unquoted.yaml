format: 1
skill: braces
findings:
  seen:
    rows: {{ log.rows }}
