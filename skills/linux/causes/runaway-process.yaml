format: 1
cause: runaway-process
summary: A process outside the web stack holds the CPU or the memory
severity: critical
explains: [fpm-saturated, http.slow, oom-kill]
check_with: [inspect-processes]
needs: [process.runaway]
supported_by: { process.runaway: strong }
advice: >-
  Find out who started {{ subject.name }} and why, and then end it or limit it. Restarting the web stack changes
  nothing.
remedies:
  - run: lower-priority
    when: subject.busy
    with: { program: "{{ subject.name }}", user: "{{ subject.user }}" }
