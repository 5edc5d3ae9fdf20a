format: 1
skill: inspect-autoload
summary: Weigh the options that every request loads
role: performance-specialist
target: site
params:
  autoload_limit: { type: size, default: 800KB, summary: The size of the autoloaded options past which they count as bloated }
steps:
  options: { use: wp.options }
findings:
  wp.autoload-large:
    severity: warning
    subject: { kind: option, name: "{{ options.largest[0].name }}" }
    when: options.autoloaded_size > autoload_limit
    say: >-
      Each request loads {{ options.autoloaded }} options, of {{ options.autoloaded_size | size }}. The largest is {{ subject.name }},
      of {{ options.largest[0].size | size }}, and then come {{ options.largest[1:4] | map(attribute="name") | join(", ") }}.
    otherwise: The autoloaded options take {{ options.autoloaded_size | size }}.
