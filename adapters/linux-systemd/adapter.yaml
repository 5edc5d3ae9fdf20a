format: 1
adapter: linux-systemd
summary: A Linux host with systemd, and the ways to run a command on it

# Every command runs at low priority, and is ended on the host when its time is up. SHLVL keeps bash
# from reading a start-up file, which it does when it takes itself for an SSH session's first shell.
launchers:
  login:
    - prefix: &limited [timeout, -k, "2", "{{ timeout }}", nice, -n, "10", env, SHLVL=1]
  root:
    - &as-root { requires: [access.root], prefix: *limited }
    - &through-sudo
      requires: [access.sudo]
      prefix: [sudo, -n, --, timeout, -k, "2", "{{ timeout }}", nice, -n, "10"]
      by_hand: [sudo]
    - &through-dispatcher
      requires: [access.dispatcher]
      prefix: [sudo, -n, --, "{{ host.dispatcher }}"]
      dispatched: true
      by_hand: [sudo]
  root-itself: [*as-root, *through-sudo]
  # For reads that often work without root. Where one does not, it names the file that it was denied.
  reader:
    - *as-root
    - *through-sudo
    - *through-dispatcher
    - prefix: *limited
      caveat: it runs without root, and names each file that it is denied

dispatcher:
  installer: dispatcher/install.sh
  program: dispatcher/dispatch.sh
  account: "{{ host.login }}"
  level: "{{ host.access }}"
  offers: "{{ host.dispatched }}"

commands:
  host.describe:
    script: [describe-host.sh]
  host.memory:
    script: [read-memory.sh]
  host.wait:
    script: [wait.sh, "{{ seconds }}"]
    timeout: 70s
  host.unit_state:
    script: [unit-state.sh, "{{ unit }}"]
  host.list_snapshots:
    script: [list-snapshots.sh]
    as: root
  host.remove_snapshots:
    script: [remove-snapshots.sh, "{{ ids }}"]
    if_interrupted: rerun
    as: root
    by_hand:
      - [env, -C, /var/lib/wpdoctor/snapshots, rm, -r, --, "{{ ids }}"]

discover:
  role: linux-specialist
  steps:
    system: { use: host.describe }
  clock: "{{ system.clock }}"
  yields:
    host:
      facts:
        hostname: "{{ system.hostname }}"
        os: "{{ system.os }}"
        os_name: "{{ system.os_name }}"
        kernel: "{{ system.kernel }}"
        cpus: "{{ system.cpus }}"
        memory: "{{ system.memory }}"
        zone: "{{ system.zone }}"
        login: "{{ system.user }}"
        access: "{{ system.access }}"
        dispatcher: "{{ system.dispatcher }}"
        dispatched: "{{ system.dispatched }}"
      capabilities:
        init.systemd: system.systemd
        container.docker: system.docker | default(false)
        access.root: system.access == "root"
        access.sudo: system.access == "sudo"
        access.dispatcher: system.access in ["readonly", "operator", "admin"]
        privilege.service_restart: system.systemd and system.access in ["root", "sudo", "operator", "admin"]
        privilege.config_write: system.access in ["root", "sudo", "operator", "admin"]
