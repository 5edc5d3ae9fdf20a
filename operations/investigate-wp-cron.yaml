format: 1
operation: investigate-wp-cron
summary: Find out why a site's scheduled work is not done
phrases: [
  cron, wp cron, cronjob, missed scheduled, scheduled late, overdue job, past due, job stuck, job not running,
  job not fire, scheduled draft, never went out, not go out, by themselves, by itself not, automatically not,
  meant to midnight, supposed to publish, supposed to go live, should have published, should have gone, not went live,
  not go live, not gone out, not sent scheduled, job overdue, job late, job backlog, job not run, job pending,
  reminder not, digest not, newsletter not, timer, doing wp cron, sync not run, publish late, still scheduled,
  auto publish, scheduled job, unpublished, set go live, scheduled not fire, scheduled not happen, action scheduler,
  scheduler not, scheduler stuck, only when visit, only when somebody visit, cron list, cron event, hook duplicate,
  scheduled missed, wp cron php, scheduled job not run, never published, not published time, didnt publish,
  publish on time, job last ran, sync last ran, sync not, queued never, job silent, job stale, emails hours late,
  job behind, not auto, expire not, next run, send itself, meant to send, supposed to send, supposed to run,
  skipped job, job not sent, job meant, job supposed, job every night not, job missed, crontab, drip, timed task,
  timed job, unlock date, expiry date stay, none went out, queued went out, job not done, job not getting,
  only happen when, scheduled post, scheduled article, scheduled story, scheduled lesson, post not publish time,
  minutes late, hours late]
topics: [scheduled, publish, midnight, automatic]
target: site
risk: R0
opens_incident: true
set: { late_event: 15m }
like: investigate-site-down
diagnose: [inspect-cron, inspect-scheduler, inspect-processes]
