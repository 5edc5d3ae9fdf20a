format: 1
skill: inspect-redis
summary: Connect to Redis as the site does
role: database-specialist
target: site
steps:
  cache: { use: wp.cache, when: site.redis_in_use | default(false) }
findings:
  redis.no-answer:
    severity: critical
    subject: &server { kind: server, name: "{{ site.redis_server }}", reply: "{{ cache.reply }}" }
    when: cache.reply not in ["OK", "OOM", "MISCONF", "READONLY"]
    say: >-
      {{ site.content }}/object-cache.php needs Redis at {{ site.redis_server }}, which {{ {"refused": "refuses the connection",
      "denied": "is closed to the site's user", "silent": "does not answer"}[cache.reply] | default("answers " ~ cache.reply) }}.{{
      " " ~ redis.unit ~ " is not running." if redis is defined and not redis.running else "" }}
    otherwise: Redis answers the site.

  redis.refuses-writes:
    severity: critical
    subject: *server
    when: cache.reply in ["OOM", "MISCONF", "READONLY"]
    say: >-
      Redis at {{ site.redis_server }} answers writes with {{ cache.reply }}: {{
      "it has reached maxmemory = " ~ cache.limit | size ~ ", and maxmemory-policy is " ~ cache.policy if cache.reply == "OOM"
      else "it can't save to the disk" if cache.reply == "MISCONF" else "it is a replica" }}.
    otherwise: Redis does not refuse writes.

  # The drop-in puts a site's table prefix in its keys.
  redis.shared-keys:
    severity: critical
    rows: "{{ services.site }}"
    where: >-
      site.redis_keys is defined and row.key != site.key and row.redis_keys | default("") == site.redis_keys
      and row.table_prefix == site.table_prefix and row.db_name != site.db_name
    when: cache.reply == "OK"
    subject: { kind: neighbour, name: "{{ row.name }}" }
    say: >-
      {{ site.name }} and {{ row.name }} both keep their object cache in database {{ site.redis_database }} of
      {{ site.redis_server }}, under the same prefix, so each reads the other's options and posts.
    otherwise: No other site shares the keys of {{ site.name }} in Redis.
