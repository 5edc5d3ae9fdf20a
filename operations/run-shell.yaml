format: 1
operation: run-shell
summary: Run a command that an admin has typed, as root
target: host
risk: R3
role: linux-specialist
requires: [privilege.config_write]
params:
  command: { type: text, summary: "For sh. It is stored and shown, so it must hold no secret" }
change:
  say: "Run this as root on {{ host.name }}: {{ command }}"
  do:
    - { use: host.run_shell, with: { command: "{{ command }}" } }
  validate:
    - { use: validate-host-answers }
  irreversible: WPDoctor does not know what the command does.
