format: 1
types:
  dump_source: { pattern: 'backup|snapshot', example: backup }
  dump_path: { pattern: '/[ -~]{1,400}(\.sql|\.dump|-db)(\.(gz|bz2|xz|zst))?', example: /var/backups/shop.sql.gz }
  site_part: { pattern: 'files|database', example: files }
tools:
  backup.list:
    summary: List WPDoctor's verified backups of the site
    reads: WPDoctor's own backups
    target: site
    risk: R0
    params: { name: plan_id? }
    returns:
      backups: [{ name: text, made: time, size: size }]     # the newest first
      chosen: text?     # the one of that name, or else the newest
      made: time?
      # What the site has gained or edited since then, if its database can be read.
      orders: integer?
      posts: integer?
      comments: integer?
      users: integer?

  backup.keep_dump:
    summary: Dump the site's database
    target: site
    risk: R1
    params: &id { id: plan_id }
    with: &plan { id: "{{ run.id }}" }

  backup.make:
    summary: Back up the site's database and files, read them back, and remove older backups
    target: site
    risk: R1
    params: { id: plan_id, keep: { type: integer, min: 1, max: 1000 } }
    with: *plan

  backup.stage_restore:
    summary: Unpack the backup's files, beside the site
    target: site
    risk: R3
    params: { id: plan_id, name: plan_id }
    with: *plan

  backup.load_dump:
    summary: Replace the site's tables with those of a dump
    target: site
    risk: R3
    params: { source: dump_source, name: plan_id }

  backup.prove:
    summary: Load a dump into a scratch database, count what it holds, and drop it
    target: site
    risk: R1
    requires: [db.admin]
    params: { id: plan_id, dump_file: dump_path }
    with: *plan

  backup.proof:
    summary: Read what came of loading a dump
    reads: the result of the trial
    target: site
    risk: R0
    params: *id
    with: *plan
    returns: { error: text?, tables: integer, missing: [text], options: integer, users: integer, posts: integer }

  backup.drop_scratch:
    summary: Drop the scratch database and its user
    target: site
    risk: R1
    params: *id
    with: *plan
