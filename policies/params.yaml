format: 1
policy: params
# Parameters that several skills share.
params:
  slow_reply: { type: duration, default: 5s, summary: The time past which a page counts as slow }
  min_errors: { type: integer, default: 3, min: 1, summary: The logged failures that make a symptom }
  requests: { type: integer, optional: true, min: 1, max: 5, summary: The test requests }
  outside: { type: boolean, default: true, summary: Also request the site from WPDoctor's own machine }
  cpu_share: { type: number, default: 0.35, min: 0, summary: The share of all the CPUs that makes a program heavy }
  dump: { type: boolean, default: true, summary: Dump the database before an update }
  even_if_broken: { type: boolean, default: false, summary: Update a site that is broken already }
