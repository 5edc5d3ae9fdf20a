format: 1
cause: web-server-limit
summary: The web server has reached one of its own limits
severity: critical
explains: [http.bad-gateway, http.upstream-errors, http.failed-requests, http.no-answer, http.error-page, http.server-errors, http.slow, outside.unreachable]
check_with: [inspect-error-logs]
needs: [web.limit-reached]
supported_by: { web.limit-reached: strong }
advice: >-
  Raise {{ "worker_rlimit_nofile or LimitNOFILE" if subject.name == "open files" else subject.name }} as far as the
  host's memory allows, and reload the web server. Restarting PHP will not help.
remedies:
  # Each of Apache's workers may hold a copy of PHP, so its limit is for a person to weigh.
  - run: raise-nginx-limits
    when: subject.name != "MaxRequestWorkers" and "nginx" in [site.served_by, site.front | default("")]
