format: 1
skill: inspect-scheduler
summary: See whether Action Scheduler keeps up
role: woocommerce-specialist
target: site
params:
  late_action: { type: duration, default: 1h, summary: How late an action must be to count as past due }
  backlog: { type: integer, default: 100, min: 1, summary: The late actions that make a backlog }
  retention: { type: duration, default: 40d, summary: How long finished actions may be kept }
  old_actions: { type: integer, default: 5000, min: 1, summary: The finished actions past that time that make bloat }
steps:
  queue: { use: wp.scheduler, with: { late: "{{ late_action }}", retention: "{{ retention }}" } }
findings:
  scheduler.late:
    severity: warning
    rows: "{{ queue.late }}"
    subject: { kind: hook, name: "{{ queue.late[0].hook }}" }
    when: rows | sum(attribute="actions") >= backlog
    say: >-
      At least {{ rows | sum(attribute="actions") }} scheduled actions are past due, since {{ row.oldest | time }}.
      {{ row.actions }} of those are {{ row.hook }}.
    otherwise: Action Scheduler has no backlog.

  scheduler.old-rows:
    severity: warning
    rows: "{{ queue.finished }}"
    where: row.actions >= old_actions
    subject: { kind: table, name: "{{ row.table }}" }
    say: >-
      {{ row.table }} keeps {{ row.actions }} actions that ended over {{ retention | duration }} ago{{
      ", and the count stopped there" if row.actions >= row.sample else "" }}.
    otherwise: Finished actions do not pile up.
