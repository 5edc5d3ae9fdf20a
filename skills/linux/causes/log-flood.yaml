format: 1
cause: log-flood
summary: One message floods a log
severity: critical
check_with: [inspect-large-logs]
needs: [log.flooded]
supported_by: { log.flooded: strong }
explains_if: { disk-full: log.on-full-disk }
advice: >-
  Keep a sample of {{ subject.name }}, empty it in place with `truncate -s 0`, and mend {{ subject.source or "its
  source" }}. Deleting a log that is open frees nothing.
remedies:
  - { run: empty-log, with: { file: "{{ subject.name }}" } }
