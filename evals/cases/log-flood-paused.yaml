format: 1
case: log-flood-paused
summary: One warning has filled a large log, which was last written two minutes ago
source: Recorded on a lab host; model-labelled
lab: { fault: repeat-warning }
run: { operation: host-health }
expect:
  outcome: diagnosed
  primary: { cause: log-flood, subject: /var/log/import.log }
  remedy: empty-log
