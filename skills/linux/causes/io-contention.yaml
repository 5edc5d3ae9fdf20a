format: 1
cause: io-contention
summary: A dump or an archive job keeps the disks busy
severity: critical
explains: [fpm-saturated, http.slow, site-busy]
check_with: [inspect-processes]
needs: [process.heavy-io]
supported_by: { process.heavy-io: strong }
advice: >-
  Move {{ subject.name }} to a quiet hour, or run it under `nice -n 19 ionice -c 3`. Tuning PHP will not help.
remedies:
  - run: lower-priority
    with: { program: "{{ subject.name }}", user: "{{ subject.user }}" }
