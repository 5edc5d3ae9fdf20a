format: 1
cause: deleted-open-file
summary: A deleted file is still open, and keeps its space
severity: critical
explains: [disk-full]
check_with: [inspect-disk-contents, inspect-disks]
needs: [disk.held-open]
supported_by: { disk.held-open: strong }
refuted_by: [disk.no-inodes]
advice: >-
  Have {{ subject.holder }} reopen its files, by a reload or a restart. There is no need to reboot.
remedies:
  - run: empty-log
    when: subject.name is matching("log[^/]*$")
    with: { file: "{{ subject.name }}" }
