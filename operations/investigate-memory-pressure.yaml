format: 1
operation: investigate-memory-pressure
summary: Find out what takes a host's memory
phrases: [
  memory, exhausted memory, oom, oom killer, killed process, swap, cannot allocate memory, memory leak, host memory,
  oomkilled, high memory, memory usage, memory pressure, low memory, free memory, kernel killed, kernel killing,
  killed database, memory available, rss, memory use, memory creep, memory grow, memory climbing, memory gone,
  memory hog, memory host, memory number, memory free, memory alert, memory gb, memory mb, mb each, host mb,
  host killing process, server memory]
target: host
risk: R0
opens_incident: true
like: investigate-high-load
diagnose: [inspect-memory, inspect-memory-kills, inspect-redis-memory]
