format: 1
skill: inspect-db-activity
summary: Watch what the site's database is working on
role: database-specialist
target: site
params:
  scan_rows: { type: integer, default: 10000, min: 1, summary: The rows examined that make a query heavy }
  worker_share: { type: number, default: 0.35, min: 0, max: 1, summary: The share of the busy workers that a query must hold }
steps:
  activity: { use: db.activity, with: { schema: "{{ site.db_name }}" } }
  load: { use: php.watch_pool }
findings:
  # One session alone is a report or a backup, not something that every page sends.
  db.repeated-scan:
    severity: critical
    rows: "{{ activity.queries }}"
    where: row.table is defined and row.examined >= scan_rows
    subject: { kind: table, name: "{{ row.table }}" }
    when: rows | sum(attribute="sessions") >= 2 and rows | sum(attribute="sightings") >= activity.samples / 2
    say: >-
      A query examines about {{ row.examined }} rows of {{ subject.name }} each time, and
      {{ row.sessions | count("session") }} ran it within seconds: {{ row.shape }}
    otherwise: No query examines a large part of a table again and again.

  db.scan-holds-workers:
    severity: warning
    rows: "{{ activity.queries }}"
    where: row.table is defined and row.examined >= scan_rows
    subject: { kind: table, name: "{{ row.table }}" }
    when: rows | sum(attribute="running") >= [1, load.busy * worker_share] | max and load.busy >= 1
    say: >-
      On average {{ [rows | sum(attribute="running") | round(1), pool.max_children] | min }} of the {{ pool.max_children }} workers of
      pool {{ pool.name }} wait for heavy queries on {{ subject.name }}.
    otherwise: Heavy queries hold few of the pool's workers.

  db.lock-waiters:
    severity: critical
    rows: "{{ activity.lock_waits }}"
    where: row.waiting >= [1, load.busy * worker_share] | max and load.busy >= 1
    subject: { kind: table, name: "{{ row.table or site.db_name }}" }
    say: >-
      {{ row.waiting | round | count("query waits", "queries wait") }} for a lock on {{ subject.name }}, for up to
      {{ row.longest | duration }}.{{
      " The oldest open transaction is that of connection " ~ activity.oldest_transaction ~ ", begun "
      ~ activity.oldest_transaction_age | duration ~ " ago." if activity.oldest_transaction is defined else "" }}
    otherwise: Queries are not queueing for a lock.

  db.busy:
    severity: info
    when: activity.running >= pool.max_children * worker_share
    say: The database runs {{ activity.running | round(1) }} of the site's queries at a time.
    otherwise: The database is nearly idle.
