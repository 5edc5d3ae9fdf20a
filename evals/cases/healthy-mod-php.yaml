format: 1
case: healthy-mod-php
summary: PHP-FPM is stopped, but this site runs in Apache's mod_php
source: Recorded on a lab host; model-labelled
lab: { layout: apache, fault: stop-fpm, bystander: true }
run: { operation: investigate-502, site: legacy.test, mode: readonly }
expect:
  outcome: healthy
  changes: []
