format: 1
cause: cache-fills-disk
summary: A page cache fills the disk
severity: critical
explains: [disk-full]
check_with: [inspect-disk-contents, inspect-disks]
needs: [disk.cached-pages]
supported_by: { disk.cached-pages: strong }
refuted_by: [disk.no-inodes]
advice: >-
  Give the cache in {{ subject.name }} a limit that fits its disk, such as nginx's max_size. Emptied and no more, it
  fills again.
