format: 1
cause: page-cache-defeated
summary: A cookie keeps pages out of the cache
severity: warning
check_with: [inspect-page-cache, inspect-page-time]
needs: [cache.defeated]
supported_by: { cache.defeated: strong }
explains_if: { http.slow: perf.evenly-slow }
advice: >-
  Have {{ subject.source | default("the plugin that sets it") }} start its session only when a visitor needs one.
  Caching in spite of the cookie would hand one session to everybody.
