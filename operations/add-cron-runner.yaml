format: 1
operation: add-cron-runner
summary: Run a site's scheduled events from a timer
phrases: [add cron, set up cron]
target: site
risk: R2
role: wordpress-specialist
requires: [web.supported, privilege.config_write]
discover: [wordpress-wpcli]
change:
  say: Add the timer wpdoctor-cron-{{ site.name }}, which runs the site's events every five minutes as {{ site.user }}, one run at a time.
  preconditions:
    - that: not site.multisite | default(false)
      else: Each subsite of a network needs a runner of its own.
  cautions:
    - say: The first run does all that is overdue, which may publish old posts and send old mail. Look at the schedule first.
  do:
    - { use: wp.set_runner, with: { wanted: true } }
  validate:
    - { use: inspect-cron, only: [cron.not-run] }
  undo:
    - { use: wp.set_runner, with: { wanted: false } }
