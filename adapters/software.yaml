format: 1
policy: software
# What a site runs, for searches of the estate and for the names in a request.
software:
  plugin: { rows: "{{ site.plugins }}", name: "{{ row.name }}", version: "{{ row.version }}", held_by: hold }
  theme: { rows: "{{ site.themes }}", name: "{{ row.name }}", version: "{{ row.version }}", held_by: hold }
  wordpress: { version: "{{ site.wordpress }}" }
  php: { version: "{{ fpm.version }}" }
  database: { version: "{{ database.version }}" }
