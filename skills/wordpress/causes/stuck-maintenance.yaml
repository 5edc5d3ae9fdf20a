format: 1
cause: stuck-maintenance
summary: An update left the site in maintenance mode
severity: critical
explains: [http.error-page, http.bad-gateway]
check_with: [inspect-site-files]
needs: [wp.maintenance-stuck, wp.answers-unavailable]
supported_by: { wp.answers-unavailable: strong }
advice: >-
  Check that the plugin, theme or core that was being updated is whole, then delete {{ subject.name }}. Over half-copied
  code, that would swap this page for a fatal error.
remedies:
  # If the update left half-copied code, the validation fails and the flag is put back.
  - { run: set-aside, with: { file: "{{ subject.name }}" } }
