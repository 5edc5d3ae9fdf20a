format: 1
types:
  unit: { pattern: '[A-Za-z0-9][A-Za-z0-9_.@:-]*\.service', example: php8.4-fpm.service }
  file_name: { pattern: '[^./\x00-\x1f][^/\x00-\x1f]*', example: www.conf }
  plan_id: { pattern: '[A-Za-z0-9][A-Za-z0-9_.-]*', example: WP-22 }
tools:
  host.describe:
    summary: Identify the system and the login's rights
    reads: the system's description
    target: host
    risk: R0
    returns:
      hostname: text
      os: text?
      os_name: text?
      kernel: text
      cpus: integer
      memory: size
      user: text
      access: text          # root, sudo, none, or the level of the login's dispatcher
      dispatcher: path?
      dispatched: [text]    # what that offers
      systemd: boolean
      docker: boolean?      # the command is there, whichever engine is behind it
      zone: text
      clock: integer

  host.memory:
    summary: Read how much memory is available
    reads: the host's memory
    target: host
    risk: R0
    returns: { available: size }

  host.wait:
    summary: Let a few seconds pass
    reads: the host's clock
    target: host
    risk: R0
    params:
      seconds: { type: integer, min: 0, max: 60 }
    returns: { ended: time }

  host.unit_state:
    summary: Ask systemd how a service is doing
    reads: the service's state
    target: host
    risk: R0
    requires: [init.systemd]
    params: { unit: unit }
    returns:
      running: boolean
      state: text
      result: text?       # how its last run ended
      status: integer?    # the main process's exit status or signal
      boot: text?         # enabled, disabled or masked
      restarts: integer   # by systemd itself, since it was last started by hand
      started_at: time
      changed_at: time    # by a start, a stop or a reload

  host.list_snapshots:
    summary: List the oldest 200 of the snapshots that changes have left
    reads: the snapshots of earlier changes
    target: host
    risk: R0
    returns: { snapshots: [{ id: plan_id, made: time }] }

  host.remove_snapshots:
    summary: Delete snapshots for good
    target: host
    risk: R3
    params: { ids: [plan_id] }
