format: 1
cause: firewall-block
summary: A firewall keeps visitors out
severity: critical
explains: [outside.unreachable, cdn-origin-error]
explains_if: { http.no-answer: firewall.rule }
check_with: [inspect-firewall, inspect-web-server]
needs: [outside.port-closed]
supported_by: { firewall.rule: strong }
refuted_by: [web.not-running]
advice: >-
  {{ "Remove or narrow the rule `" ~ subject.rule ~ "`." if subject.rule is defined else "No rule on the host closes it,
  so look at the provider's firewall, and at the addresses on which the web server listens." }} Do not turn the whole
  firewall off.
