format: 1
cause: unit-stopped
summary: The unit is stopped
severity: critical
needs: [unit.dwon]
refuted_by: [unit.failed]
like: unit-frozen
