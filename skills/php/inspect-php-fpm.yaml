format: 1
skill: inspect-php-fpm
summary: Check that PHP-FPM is running
role: php-specialist
target: fpm
requires: [php.fpm]
steps:
  state: { use: host.unit_state, with: { unit: "{{ fpm.unit }}" }, when: fpm.container is not defined }
  container: { use: container.state, with: { name: "{{ fpm.container }}" }, when: fpm.container is defined }
  history: { use: host.unit_log, with: { unit: "{{ fpm.unit }}" }, when: run.past }
findings:
  fpm.not-running:
    severity: critical
    subject:
      kind: unit
      name: "{{ fpm.unit }}"
      masked: "{{ fpm.container is not defined and state.boot | default('') is matching('^masked') }}"
      # PHP-FPM exits with 78 if it rejects its configuration.
      startable: "{{ container is defined and container.state in ['exited', 'created'] and container.status != 78 }}"
    when: history.spells | length > 0 if run.past else not (container if fpm.container is defined else state).running
    say: >-
      {{ fpm.unit }} {{ "was down (" ~ history.spells[0].result ~ ") from " ~ history.spells[0].first | time if run.past
      else "is not running: its container is " ~ container.state if fpm.container is defined
      else "is not running: it " ~ ("was stopped" if state.result == "success" else "failed (" ~ state.result ~ ", status " ~ state.status ~ ")")
      ~ (" at " ~ state.changed_at | time if state.changed_at > 0 else "") }}.
    otherwise: "{{ fpm.unit }} is running."

  fpm.container-down:
    severity: info
    when: fpm.container is defined and not container.running and not run.past
    say: >-
      The container {{ fpm.container }} {{ "is paused" if container.state == "paused" else "has never run" if container.state == "created"
      else "ended at " ~ container.changed_at | time ~ " with status " ~ container.status }}{{
      ", and the kernel had killed a process of it for memory" if container.out_of_memory else "" }}.

  fpm.asked-to-stop:
    severity: info
    when: fpm.container is defined and container.state == "exited" and container.status == 0 and not run.past
    say: PHP-FPM ended cleanly, as it does when its container is told to stop.

  fpm.container-restarted:
    severity: warning
    standalone: true
    subject: { kind: unit, name: "{{ fpm.unit }}" }
    when: container.running and container.restarts > 0 and container.changed_at > run.since
    say: "{{ fpm.container }} has died and been restarted by its engine {{ container.restarts | count('time') }}."

  fpm.restarted-itself:
    severity: warning
    standalone: true
    subject: { kind: unit, name: "{{ fpm.unit }}" }
    when: state.running and state.restarts > 0 and state.started_at > run.since
    say: "{{ fpm.unit }} has died and been restarted by systemd {{ state.restarts | count('time') }}."
