format: 1
policy: memory
memory:
  recalled: 3
  first_skills: 4
  likeness: 0.3
  half_life: 90d
  stale_below: 0.25
  promote_after: 3
  stale_for: 30d
  grace: 30d
