format: 1
operation: investigate-disk-space
summary: Find out what fills a host's disks
phrases: [
  disk, disk exhausted, disk space, not space left, exhausted space, low space, free space, eating space, taking space,
  inode, enospc, quota exceeded, not enough space, exhausted room, errno 28, error 28, gb free, gb left, host gigs,
  gb used, eat gigs, ate gigs, eat gb, ate gb, host room, log huge, host filling, dev sda, dev sda1, dev vda, dev vda1,
  dev nvme0n1, dev sdb, disk usage, disk alert, disk high, host 95, var exhausted, root exhausted, tmp exhausted,
  write disk, host storage, free bytes, not room, log filling, log eating, var host, home partition, log disk,
  disk number, disk percent, disk filling, disk growing, disk left, disk nearly, disk free, disk quota, var number,
  space host, space number, out of space, file system, eating gb, log growing, log gb, log number gb, host gb day,
  hosting exhausted, account full, quota, lose gb, server exhausted space, server room, binlog, sess files, tmp host,
  millions files, host swallowing, filling server, host out of space, host out of room]
topics: [space, filling, gigs, gb, room, inodes]
target: host
risk: R0
opens_incident: true
set: { full_share: 0.8, ample_space: 200GB, horizon: 7d }
discover: [wordpress-wpcli]
diagnose: [inspect-disks, inspect-large-logs]
