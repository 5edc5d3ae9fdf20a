format: 1
case: php-extension-missing
summary: An extension is off for PHP-FPM, though the command line still has it
source: Recorded on a lab host; model-labelled
lab: { fault: drop-extension, layouts: [pools, apache, proxy] }
run: { operation: investigate-php-fatal, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: php-extension-missing, subject: ctype }
  never: [php-code-error, db-down, plugin-version-skew]
  remedy: set-php-option
  changes: [config.write, php.reload]
  incident: resolved
