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
  # Names what may go, not what must stay, because a misspelt restriction would match no list.
  expendable:
    type: text
    default: '^(#|pm[._]|ping\.|access\.|request_|slowlog|listen\.backlog|(catch|decorate)_workers|log_|emergency_|php_value\[(memory_limit|\w*max_|date\.))'
    summary: A pattern for the directives that only tune or log, and so may be commented out
