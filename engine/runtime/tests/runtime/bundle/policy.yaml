format: 1
policy: all
risks: {}
modes:
  readonly: { R0: allow }
  copilot: { R0: allow, R1: ask, R2: ask }
  autopilot: { R0: allow, R1: allowlist, R2: ask }
roles: { operator: Operator, reviewer: Reviewer }
budget: { tasks: 20, rounds: 5, calls: 50, time: 5m }
limits:
  window: 15m
  timeout: 20s
  output: 1MB
  parallel_tasks: 4
  parallel_tasks_per_plan: 4
  parallel_tasks_per_host: 2
  tasks_per_plan: 50
  attempts: 2
  change_attempts: 4
  retry_delay: 1s
  longest_retry_delay: 3s
  lease: 60s
  services_per_host: 10
  subjects_per_finding: 3
  keep_records: 90d
  keep_audit: 730d
confidence: { base: 0.7, strong: 0.5, moderate: 0.3, weak: 0.1, unknown: 0.85, rival_gap: 0.15, rival_cap: 0.75 }
new_host: []
redact:
  password: 'password=(?<secret>\w+)'
rollout: { canaries: 1, canary_watch: 12m, batch: 5, max_failures: 2 }
