format: 1
cause: autoload-bloat
summary: Every request loads too many options
severity: warning
check_with: [inspect-autoload, inspect-page-time]
needs: [wp.autoload-large]
supported_by: { wp.autoload-large: strong }
explains_if: { http.slow: perf.evenly-slow }
advice: >-
  Turn autoload off for {{ subject.name }} and the next largest, and note their old values. Deleting options by size
  loses settings.
remedies:
  - { run: stop-autoloading, with: { option: "{{ subject.name }}" } }
