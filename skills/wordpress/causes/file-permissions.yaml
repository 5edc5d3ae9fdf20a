format: 1
cause: file-permissions
summary: PHP or the web server may not open the site's files
severity: critical
explains: [site.failing-writes]
explains_if:
  http.error-page: files.block-requests
  http.broken-page: files.block-requests
  http.server-errors: files.block-requests
check_with: [inspect-site-files]
needs: [files.blocked]
supported_by: { files.blocked: strong }
advice: >-
  Give {{ subject.name }} back its owner and mode, with `chown -h` so that no link is followed. Mode 777 would let every
  user of the host change the site.
remedies:
  - run: restore-owner
    when: subject.owner | default("") is startingwith("root")
    with: { file: "{{ subject.name }}" }
