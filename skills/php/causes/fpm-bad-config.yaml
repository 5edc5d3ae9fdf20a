format: 1
cause: fpm-bad-config
summary: An error in its configuration keeps PHP-FPM from starting
severity: critical
explains: [fpm-down]
check_with: [inspect-fpm-config, inspect-php-fpm, inspect-upstream]
needs: [fpm.config-error, fpm.not-running]
supported_by: { fpm.not-running: strong, upstream.absent: moderate }
refuted_by: [fpm.asked-to-stop]
advice: >-
  {{ "Correct line " ~ subject.needed_line ~ " of " ~ subject.name ~ " by hand. Do not just remove it: it may restrict or isolate PHP."
  if subject.needed_line else "Correct " ~ subject.name ~ "." }}{{
  " The file is generated, so make the edit " ~ subject.edit_instead ~ "." if subject.edit_instead else "" }}
  Test with `{{ fpm.binary }} --test`, then start {{ fpm.unit }}. Restarting alone will fail again.
remedies:
  - run: repair-fpm-config
    when: subject.removable and not subject.needed_line and not subject.edit_instead
