format: 1
operation: host-health
summary: Check a host's services, load, memory and disks
phrases: [
  host health, host health check, host check, host ok, host status, host state, host vitals, host weird, host acting,
  host service, host rebooted, host unhappy, host flaky, host unstable, host wrong, host general, host overall,
  host sanity, host once over, host look over, host checkup, host shape, host healthy, host overview, host all services,
  host services up, host came back, host alive, host vitals load memory disk, host unreachable, host every site,
  host ssh not, host offline, host dead, server health, server checkup, server check, server vitals, server ok,
  host feels off, host headroom, host capacity, host green, server green, host how doing, host nginx running,
  host database running, host looks normal, host having problems, host having issues, host has problem]
topics: [uptime, service, systemd, unit, kernel]
target: host
risk: R0
set: { full_share: 0.9, ample_space: 50GB, horizon: 7d }
takes_checks: true
discover: [wordpress-wpcli]
diagnose:
  - inspect-services
  - inspect-processes
  - inspect-busy-sites
  - inspect-memory
  - inspect-memory-kills
  - inspect-redis-memory
  - inspect-disks
  - inspect-large-logs
