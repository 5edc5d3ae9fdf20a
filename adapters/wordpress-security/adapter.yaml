format: 1
adapter: wordpress-security
summary: The reads that show whether a site's files have been tampered with

commands:
  wp.verify_core:
    args: &domain
      domain: { type: domain, from: "{{ site.name }}" }
    script: [verify-core.sh, "{{ domain }}", "{{ download }}"]
    as: reader
    timeout: 1m
  wp.strays:
    args: *domain
    script: [find-strays.sh, "{{ domain }}"]
    as: reader
    timeout: 1m
