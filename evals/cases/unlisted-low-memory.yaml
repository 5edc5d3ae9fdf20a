format: 1
case: unlisted-low-memory
summary: Memory is short, and nothing is large enough to blame
source: Recorded on a lab host; model-labelled
staged: The figures in /proc/meminfo are replaced
lab: { fault: run-short }
run: { operation: host-health }
expect:
  outcome: inconclusive
  never: [redis-unbounded, runaway-process]
  findings: [memory.low]
