format: 1
cause: redis-key-collision
summary: Two sites share their keys in Redis
severity: critical
explains: [http.assets-missing, redirect-loop]
check_with: [inspect-redis]
needs: [redis.shared-keys]
supported_by: { redis.shared-keys: strong }
advice: >-
  Give {{ site.name }} and {{ subject.name }} each its own WP_REDIS_PREFIX. FLUSHALL would empty every site's data, and
  they would mix again at once.
remedies:
  - run: set-aside
    with:
      file: "{{ site.content }}/object-cache.php"
      still_to_do: Give {{ site.name }} its own WP_REDIS_PREFIX, put the drop-in back, and purge the object cache of {{ subject.name }}.
