format: 1
case: worn-logs
summary: A large log is at rest, and one that is still written is small
source: Recorded on a lab host; model-labelled
lab: { fault: wear-a-little }
run: { operation: host-health }
expect:
  outcome: healthy
