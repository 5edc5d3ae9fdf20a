format: 1
cause: temp-file-leak
summary: Temporary files are left behind
severity: critical
explains: [disk-full]
check_with: [inspect-disk-contents, inspect-disks]
needs: [disk.temporary-files]
supported_by: { disk.temporary-files: strong }
refuted_by: [disk.no-inodes]
advice: >-
  Remove the old files in {{ subject.name }} that nothing has open, and find the code that leaves them. Emptying the
  folder breaks uploads and sessions in use.
remedies:
  - { run: expire-temporary-files, with: { folder: "{{ subject.name }}" } }
