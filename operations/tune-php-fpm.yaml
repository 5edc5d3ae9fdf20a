format: 1
operation: tune-php-fpm
summary: Give a site's pool the workers that its host can afford
phrases: [raise worker, raise pool, raise php worker]
target: site
risk: R2
role: php-specialist
requires: [php.fpm, privilege.config_write, privilege.service_restart]
params:
  workers: { type: integer, optional: true, min: 1, max: 2000, summary: A limit to use in place of the computed one }
  worker_memory: { type: size, default: 64MiB, min: 1000000, summary: The memory to budget for each worker }
  memory_share: { type: number, default: 0.6, min: 0, max: 1, summary: The share of the host's memory for all pools }
discover: [wordpress-wpcli]
steps:
  limit: { use: php.locate_limit }
  check: { use: php.check_config }
  load: { use: php.watch_pool }
  memory: { use: host.memory }
  size:
    use: php.size_pool
    with:
      current: "{{ limit.workers }}"
      worker_memory: "{{ worker_memory }}"
      memory_share: "{{ memory_share }}"
      connections: "{{ database.max_connections if database is defined else none }}"
change:
  when: workers is not defined or workers != limit.workers
  say: >-
    {{ "Lower" if workers | default(size.workers) < limit.workers else "Raise" }} pm.max_children of pool {{ pool.name }} from {{ limit.workers }} to {{ workers | default(size.workers) }},
    then reload {{ fpm.unit }}, which can drop the requests that any of its pools is serving.
  diff:
    - file: "{{ limit.file }}"
      line: "{{ limit.line }}"
      before: pm.max_children = {{ limit.workers }}
      after: pm.max_children = {{ workers | default(size.workers) }}
  lock: [fpm]
  preconditions:
    - that: limit.edit_instead is not defined
      else: "{{ limit.file }} is generated, so an edit would be lost. Make the edit {{ limit.edit_instead }}."
    - that: fpm.running and check.ok
      else: "{{ fpm.unit }} must be running, with a configuration that passes its test. Run investigate-502."
    - that: workers is defined or size.workers > limit.workers
      else: The host's pools already take all that {{ size.limited_by }} allows. Use `--set workers=N` to choose a number yourself.
    # The number comes from a budget, so that it holds still. Here it meets what workers really take.
    - that: memory.available > (workers | default(size.workers) - limit.workers) * load.worker_memory | default(worker_memory) * 1.5
      else: Only {{ memory.available | size }} of memory is available, which is too little for the new workers.
  snapshot:
    - use: php.save_file
      with: &copy { file: "{{ limit.file }}" }
  do:
    - use: php.set_workers
      with: { workers: "{{ workers | default(size.workers) }}", file: "{{ limit.file }}", line: "{{ limit.line }}" }
    - { use: php.reload }
  validate:
    - { use: validate-site }
    - { use: validate-php-pool }
  undo:
    - { use: php.restore_file, with: *copy }
    - { use: php.reload }
  fingerprint: [{ use: php.read_options, with: { file: "{{ limit.file }}", section: "{{ pool.name }}" } }]
