format: 1
types:
  # The scripts take only a path within the site.
  site_path: { pattern: '/[ -~]{1,400}', example: /var/www/shop/.maintenance }
  ini_name: { pattern: '[a-z_.]{1,60}', example: auto_prepend_file }
tools:
  files.stage_edit:
    summary: Prepare to take the path away, or to comment some of its lines out
    target: site
    risk: R1
    params: { id: plan_id, file: site_path, comment_out: ini_name? }
    with: &plan { id: "{{ run.id }}" }

  files.swap_in:
    summary: Move the old files aside, and any new ones into their place
    target: site
    risk: R2
    params: &id { id: plan_id }
    with: *plan

  files.swap_back:
    summary: Put the old files back
    target: site
    risk: R2
    params: *id
    with: *plan

  files.fingerprint:
    summary: Take a digest of the files that were swapped
    reads: The digest of the files that were swapped
    target: site
    risk: R0
    params: *id
    with: *plan
    returns: { digest: text }

  files.give_path:
    summary: Change the owner of one path
    target: site
    risk: R2
    params: { id: plan_id, file: site_path, back: { type: boolean, default: false } }
    with: *plan

  files.keep_evidence:
    summary: Copy the site's recent code, its logs and its processes to a safe place
    target: site
    risk: R1
    params: *id
    with: *plan

  files.evidence:
    summary: Check the copies that were kept as evidence
    reads: The copies that were kept as evidence
    target: site
    risk: R0
    params: *id
    with: *plan
    returns: { whole: boolean, folder: path }
