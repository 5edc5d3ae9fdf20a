format: 1
cause: php-extension-missing
summary: PHP lacks an extension that the site needs
severity: critical
like: php-code-error
check_with: [inspect-php-failure]
needs: [php.extension-missing]
supported_by: { php.extension-missing: strong }
advice: >-
  Install or enable {{ subject.name }} for the PHP that serves the site, and reload it. The command line has its own
  settings, so `php -m` may list it all the same.
remedies:
  - { run: set-php-option, with: { line: "extension = {{ subject.name | lower }}" } }
