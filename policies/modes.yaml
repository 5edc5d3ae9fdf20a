format: 1
policy: modes
risks:
  R0: Reads, and changes nothing
  R1: A small change that is easy to take back
  R2: A change that can affect service
  R3: A change that can destroy data
# allow: run it. ask: wait for a person. allowlist: run it if the tenant listed the operation, else ask.
modes:
  readonly: { R0: allow, R1: deny, R2: deny, R3: deny }
  copilot: { R0: allow, R1: ask, R2: ask, R3: ask }
  autopilot: { R0: allow, R1: allowlist, R2: allowlist, R3: ask }
