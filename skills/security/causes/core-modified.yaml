format: 1
cause: core-modified
summary: WordPress's own files have been modified
severity: critical
check_with: [inspect-core-files]
needs: [core.modified]
supported_by: { core.modified: strong }
advice: >-
  Keep a copy of the site and its logs as they are, and treat it as broken into until shown otherwise. Deleting one
  file leaves the way in open.
remedies:
  - { run: keep-evidence }
