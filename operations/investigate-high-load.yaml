format: 1
operation: investigate-high-load
summary: Find out what keeps a host busy
phrases: [
  high load, load average, load avg, loadavg, cpu, high cpu, host load, host slow, host busy, host struggling,
  host hammered, host melting, host fire, host choking, overloaded, iowait, io wait, ssh slow, highcpu, highload, fans,
  load5, load15, host grinding, top shows, htop, host sweating, host flat out, host working hard, host crushed,
  run queue, steal time, host pegged, host dying, host lagging, uptime load, host high load, cpu number,
  load number host, load avg number, cpu usage, cpu utilization, host unresponsive, what hogging, host noisy, host hot,
  host gets busy, host really busy, server high load, server load, server overloaded, ssh host seconds, ssh host s,
  ssh lag, load1, server working hard]
target: host
risk: R0
opens_incident: true
discover: [wordpress-wpcli]
diagnose: [inspect-processes, inspect-busy-sites]
otherwise: [inspect-services, inspect-memory, inspect-memory-kills, inspect-disks]
