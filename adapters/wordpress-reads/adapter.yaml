format: 1
adapter: wordpress-reads
summary: General reads of a site, which simple checks are built on

commands:
  wp.option:
    args: &domain
      domain: { type: domain, from: "{{ site.name }}" }
    script: [read-option.sh, "{{ domain }}", "{{ name }}"]
    as: reader
    timeout: 45s
  wp.constant:
    args: *domain
    script: [read-constant.sh, "{{ domain }}", "{{ name }}"]
    as: reader
    timeout: 45s
  wp.log_matches:
    args: *domain
    script: [count-matches.sh, "{{ domain }}", "{{ since }}", "{{ until }}", "{{ pattern }}"]
    as: reader
    timeout: 45s
