format: 1
cause: cron-duplicates
summary: One hook is scheduled again and again
severity: warning
explains: [autoload-bloat]
check_with: [inspect-cron]
needs: [cron.piled-up]
supported_by: { cron.piled-up: strong }
advice: >-
  Mend the plugin that schedules {{ subject.name }}, then remove that hook's events. Deleting the option loses every
  other event.
remedies:
  - { run: thin-cron-events, with: { hook: "{{ subject.name }}" } }
