format: 1
skill: inspect-opcache
summary: See whether OPcache holds the code
role: performance-specialist
target: site
params:
  min_scripts: { type: integer, default: 700, min: 1, summary: The scripts that OPcache must be able to hold }
steps:
  php: { use: wp.php }
findings:
  php.opcache-short:
    severity: warning
    subject:
      kind: setting
      name: >-
        {{ "opcache.enable" if php.opcache_files == 0 else "opcache.max_accelerated_files" if php.opcache_files < min_scripts
        else "opcache.memory_consumption" }}
    when: php.opcache_files < min_scripts or php.opcache_used | default(0) >= php.opcache_size
    say: >-
      As {{ php.folder }} sets it up, OPcache {{ "is off" if php.opcache_files == 0
      else "holds only " ~ php.opcache_files ~ " scripts" if php.opcache_files < min_scripts
      else "has filled its " ~ php.opcache_size | size }}, so requests compile their code again ({{ subject.name }}).
    otherwise: OPcache is on, and is not seen to be full.
