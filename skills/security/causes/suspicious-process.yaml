format: 1
cause: suspicious-process
summary: A site's user runs a program from a temporary or deleted file
severity: critical
explains: [runaway-process]
check_with: [inspect-processes]
needs: [process.astray]
supported_by: { process.astray: strong }
advice: >-
  Copy the program from /proc before you end {{ subject.name }}, and treat the site as broken into. It is more than
  high load.
remedies:
  - { run: keep-evidence, when: subject.site is string, on: "{{ subject.site }}" }
