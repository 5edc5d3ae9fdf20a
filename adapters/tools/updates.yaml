format: 1
types:
  slug: { pattern: '[A-Za-z0-9_][A-Za-z0-9_.+-]{0,63}', example: akismet }
  slugs: { pattern: '[A-Za-z0-9_.+ -]+', example: akismet jetpack }
  version: { pattern: '[A-Za-z0-9_.+-]{1,24}', example: 5.3.1 }
  package_kind: { pattern: 'plugin|theme|core', example: plugin }
  cache_kind: { pattern: 'object|page|opcache|transients', example: page }
  package: { pattern: '(https?://[A-Za-z0-9][!-~]|/[ -~])[ -~]{0,1000}', example: /root/gravityforms.zip }
  update_order: { pattern: '[A-Za-z0-9_][A-Za-z0-9_.+-]{0,63} [A-Za-z0-9_.+-]{1,24} (-|[0-9a-f]{64}) [A-Za-z0-9/][ -~]{0,1010}', example: akismet 5.3.1 - downloads.wordpress.org }
  slug_or_package: { pattern: '[A-Za-z0-9_/][ -~]{0,1010}', example: akismet }
tools:
  wp.plan_update:
    summary: Work out what an update would replace
    reads: the site's updates
    target: site
    risk: R0
    params: { kind: package_kind, names: [slug], packages: [package], version: version?, hold: [slug] }
    returns:
      # The order is what `wp.stage_update` takes: the slug, the version, a file's digest, and the source.
      items: [{ name: text, path: path, installed: text, wanted: text, text: text, order: text, downgrade: boolean }]
      skipped: [{ text: text, missing: boolean }]   # missing: it was asked for, and can't be had
      left_behind: [{ name: text }]     # a parent or an add-on that has an update, and is not among the items
      obstacles: [{ text: text }]
      migrates: boolean?                # known only of WordPress itself
      kind: text

  wp.stage_update:
    summary: Unpack and check the new files, beside the site
    target: site
    risk: R1
    params: { id: plan_id, kind: package_kind, orders: [update_order] }
    with: { id: "{{ run.id }}" }

  wp.upgrade_database:
    summary: Let the new code upgrade the database
    target: site
    risk: R2

  wp.schema:
    summary: Read the versions in the site's options, and the form of its tables
    reads: the form of the site's database
    target: site
    risk: R0
    returns: { marks: [{ name: text, value: text }] }

  wp.compare_schema:
    summary: Say what a migration has changed
    target: site
    risk: R0
    params: { before: any, after: any }
    returns: { changes: [text] }

  wp.key_pages:
    summary: Find the pages that show whether the site works
    reads: the site's key pages
    target: site
    risk: R0
    returns: { post: integer?, cart: integer?, folder: text? }     # the folder is that of wp-login.php

  wp.reset_opcache:
    summary: Have PHP forget the site's compiled code
    target: site
    risk: R1

  wp.purge_pages:
    summary: Empty the site's page cache
    target: site
    risk: R1

  wp.purge_objects:
    summary: Remove the site's keys from Redis
    target: site
    risk: R1

  wp.purge_transients:
    summary: Delete the site's transients
    target: site
    risk: R1
