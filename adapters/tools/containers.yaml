format: 1
types:
  container_name: { pattern: '[A-Za-z0-9][A-Za-z0-9_.-]{0,200}', example: shop-php-1 }
tools:
  container.state:
    summary: Ask the engine how a container is doing
    reads: the container's state
    target: host
    risk: R0
    requires: [container.docker]
    params: { name: container_name }
    returns:
      running: boolean
      state: text             # created, running, paused, restarting, exited and so on
      status: integer         # with which its last run ended
      out_of_memory: boolean
      restarts: integer       # by the engine itself
      changed_at: time        # by a start or a stop

  container.start:
    summary: Start the container
    target: site
    risk: R2
    requires: [container.docker]
    params: { name: container_name }
