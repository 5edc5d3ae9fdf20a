format: 1
cause: fpm-overcommit
summary: The pools may take more memory than the host has
severity: warning
check_with: [inspect-memory, inspect-memory-kills]
needs: [memory.overcommitted]
supported_by: { memory.overcommitted: strong }
explains_if: { oom-kill: memory.held-by-php }
advice: >-
  Lower pm.max_children, first in pool {{ subject.name }}, until all pools fit beside the database. Raising it makes
  the kernel kill sooner.
remedies:
  - run: set-pool-options
    on: "{{ subject.name }}"
    # Each pool gets an equal part of half the memory, at 64 MB a worker.
    with: { options: ["pm.max_children={{ [5, [2000, host.memory // 2 // 64000000 // services.pool | length] | min] | max | int }}"] }
