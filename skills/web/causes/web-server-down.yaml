format: 1
cause: web-server-down
summary: The web server is not running
severity: critical
mechanism: true
explains: [http.no-answer, http.bad-gateway, http.upstream-errors, http.failed-requests]
check_with: [inspect-web-server]
needs: [web.not-running]
supported_by: { web.not-running: strong }
advice: >-
  Put right what it complained of, if anything, or read `{{ "docker logs" if site.container is defined else "journalctl -u" }}
  {{ subject.name }}` for who stopped it. Test its configuration, then start it.
remedies:
  - { run: start-container, when: site.container is defined, with: { container: "{{ subject.name }}" } }
  - { run: restart-service, with: { service: web, unit: "{{ subject.name }}" } }
