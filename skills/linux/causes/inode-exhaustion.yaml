format: 1
cause: inode-exhaustion
summary: Very many small files use up the inodes
severity: critical
explains: [disk-full]
check_with: [inspect-disk-contents, inspect-disks]
needs: [disk.crowded-folder, disk.no-inodes]
supported_by: { disk.crowded-folder: strong }
advice: >-
  Delete the old files in {{ subject.name }} in batches, and repair the job that should expire them. Keep the folder
  itself, with its owner and mode.
remedies:
  - run: expire-temporary-files
    when: subject.name is matching("/(tmp|temp|sessions?)(/|$)")
    with: { folder: "{{ subject.name }}" }
