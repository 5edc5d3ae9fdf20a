format: 1
adapter: wordpress-checks
summary: The reads with which an investigation looks into one WordPress site

commands:
  wp.errors:
    args: &domain
      domain: { type: domain, from: "{{ site.name }}" }
    script: [read-errors.sh, "{{ domain }}", "{{ since }}", "{{ until }}"]
    as: reader
    timeout: 45s
  wp.files:
    args: *domain
    script: [inspect-files.sh, "{{ domain }}"]
    as: root
    timeout: 1m
  wp.database:
    args: *domain
    script: [inspect-database.sh, "{{ domain }}"]
    as: reader
    timeout: 1m
  wp.cache:
    args: *domain
    script: [inspect-cache.sh, "{{ domain }}"]
    as: reader
    timeout: 1m
  wp.php:
    args: *domain
    script: [read-php.sh, "{{ domain }}"]
    as: root
    timeout: 1m
  wp.rehearse:
    args: *domain
    script: [rehearse.sh, "{{ domain }}", "{{ page }}"]
    as: root
    timeout: 90s
  wp.changes:
    args: *domain
    script: [list-changes.sh, "{{ domain }}", "{{ since }}", "{{ until }}"]
    as: reader
    timeout: 1m
  wp.profile:
    args: *domain
    script: [profile.sh, "{{ domain }}", "{{ page }}"]
    as: root
    timeout: 1m
  wp.split_time:
    rhai: split-time.rhai
