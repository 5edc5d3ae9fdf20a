format: 1
adapter: wordpress-upkeep
summary: What a site's tables say of its options, its schedules and its shop, read without booting WordPress

commands:
  wp.options:
    args: &domain
      domain: { type: domain, from: "{{ site.name }}" }
    script: [read-options.sh, "{{ domain }}"]
    as: reader
    timeout: 45s
  wp.cron:
    args: *domain
    script: [read-cron.sh, "{{ domain }}", "{{ late }}"]
    as: reader
    timeout: 45s
  wp.call_cron:
    args:
      scheme: { type: scheme, from: "{{ site.scheme }}" }
      address: { type: ip_address, from: "{{ site.address }}" }
      port: { type: integer, from: "{{ site.port }}" }
      domain: { type: domain, from: "{{ site.name }}" }
    script: [call-cron.sh, "{{ scheme }}", "{{ address }}", "{{ port }}", "{{ domain }}"]
  wp.scheduler:
    args: *domain
    script: [read-scheduler.sh, "{{ domain }}", "{{ late }}", "{{ retention }}"]
    as: reader
    timeout: 45s
  woo.shop:
    args: *domain
    script: [read-shop.sh, "{{ domain }}", "{{ recent }}", "{{ small }}"]
    as: reader
    timeout: 45s
