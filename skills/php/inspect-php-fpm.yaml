format: 1
skill: inspect-php-fpm
summary: Check that PHP-FPM is running
role: php-specialist
target: fpm
requires: [php.fpm]
steps:
  state: { use: host.unit_state, with: { unit: "{{ fpm.unit }}" } }
  history: { use: host.unit_log, with: { unit: "{{ fpm.unit }}" }, when: run.past }
findings:
  fpm.not-running:
    severity: critical
    subject: { kind: unit, name: "{{ fpm.unit }}", masked: "{{ state.boot | default('') is matching('^masked') }}" }
    when: history.spells | length > 0 if run.past else not state.running
    say: >-
      {{ fpm.unit }} {{ "was down (" ~ history.spells[0].result ~ ") from " ~ history.spells[0].first | time if run.past
      else "is not running: it " ~ ("was stopped" if state.result == "success" else "failed (" ~ state.result ~ ", status " ~ state.status ~ ")")
      ~ (" at " ~ state.changed_at | time if state.changed_at > 0 else "") }}.
    otherwise: "{{ fpm.unit }} is running."

  fpm.restarted-itself:
    severity: warning
    standalone: true
    subject: { kind: unit, name: "{{ fpm.unit }}" }
    when: state.running and state.restarts > 0 and state.started_at > run.since
    say: "{{ fpm.unit }} has died and been restarted by systemd {{ state.restarts | count('time') }}."
