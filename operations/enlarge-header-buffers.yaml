format: 1
operation: enlarge-header-buffers
summary: Give nginx room for the larger headers that a site sends
target: site
risk: R2
role: web-specialist
requires: [web.nginx, privilege.config_write]
discover: [wordpress-wpcli]
steps:
  old: { use: config.read, with: { file: &file /etc/nginx/conf.d/zz-wpdoctor-buffers.conf } }
change:
  when: old.lines | length == 0
  say: Let the headers of a reply take 32 KB in nginx, for each site that sets no size of its own.
  diff:
    - file: *file
      after: &line "fastcgi_buffer_size 32k; fastcgi_buffers 8 32k; proxy_buffer_size 32k; proxy_buffers 8 32k;"
  lock: [host]
  do:
    - { use: config.write, with: { file: *file, lines: [*line] } }
    - { use: web.reload_nginx }
  validate:
    - { use: validate-site }
  undo:
    - { use: config.write, with: { file: *file, lines: [] } }
    - { use: web.reload_nginx }
  fingerprint: [{ use: config.read, with: { file: *file } }]
