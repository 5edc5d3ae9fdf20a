format: 1
cause: unexpected-admin
summary: The site has a new administrator
severity: critical
check_with: [inspect-accounts]
needs: [wp.new-admin]
supported_by: { wp.new-admin: strong }
advice: >-
  Ask the site's owner about {{ subject.name }}. If it is known, `discover-wordpress-sites` accepts it. If not, find
  how it was made before you delete it.
remedies:
  - { run: keep-evidence }
