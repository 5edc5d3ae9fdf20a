format: 1
skill: inspect-cron
summary: See whether the site's scheduled events run
role: wordpress-specialist
target: site
params:
  late_event: { type: duration, default: 1h, summary: How late a cron event must be to count as missed }
  duplicate_events: { type: integer, default: 50, min: 2, summary: The events of one hook that count as a pile }
steps:
  cron: { use: wp.cron, with: { late: "{{ late_event }}" } }
  call: { use: wp.call_cron, when: not cron.disabled and cron.schedules | selectattr("overdue") | length > 0 }
findings:
  cron.not-run:
    severity: warning
    rows: &late "{{ cron.schedules | selectattr('overdue') }}"
    where: cron.disabled
    say: >-
      DISABLE_WP_CRON is on, and {{ rows | sum(attribute="overdue") | count("event") }} of {{ rows[:3] | map(attribute="blog") | join(", ") }}
      are overdue, since {{ rows | map(attribute="oldest") | min | time }}. {{ "The runner in " ~ cron.runners[0].file ~ " does not run them."
      if cron.runners else "No crontab or timer names the site." }}
    otherwise: No event waits for a runner.

  # With no visitors nothing asks for a run, and that is no fault.
  cron.calls-fail:
    severity: warning
    rows: *late
    where: not cron.disabled and (call.status not in [200, 301, 302] or (row.spawned > row.oldest + late_event and not call.resolves))
    say: >-
      {{ rows | sum(attribute="overdue") | count("event") }} are overdue, since {{ row.oldest | time }}, and the site's request to
      its own wp-cron.php {{ "gets " ~ call.status if call.status not in [0, 200, 301, 302]
      else "gets no answer" if call.resolves else "never leaves, since the host can't look up " ~ site.name }}.
    otherwise: The site's requests to itself are not seen to fail.

  cron.piled-up:
    severity: warning
    rows: "{{ cron.hooks }}"
    where: >-
      row.events >= duplicate_events and row.name != "publish_future_post"
      and row.events * 2 > (cron.schedules | selectattr("blog", "eq", row.blog) | first).events
    subject: { kind: hook, name: "{{ row.name }}" }
    say: >-
      The hook {{ row.name }} is scheduled {{ row.events }} times on {{ row.blog }}, and has swollen the option `cron` to
      {{ (cron.schedules | selectattr("blog", "eq", row.blog) | first).size | size }}.
    otherwise: No hook is scheduled again and again.
