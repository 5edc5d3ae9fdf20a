format: 1
operation: set-aside
summary: Move a plugin or a file out of a site, and keep it
phrases: [deactivate plugin, quarantine]
target: site
risk: R2
role: wordpress-specialist
requires: [web.supported, privilege.config_write]
params:
  file: { type: path, summary: The folder or the file }
  still_to_do: { type: text, optional: true, summary: "If this is a stopgap, what the repair is" }
  comment_out: { type: ini_name, optional: true, summary: "A setting. The file stays, and that is commented out" }
  free_workers: { type: boolean, default: false, summary: "Reload PHP-FPM too, which ends the requests that are stuck" }
discover: [wordpress-wpcli]
change:
  say: >-
    {{ "Move " ~ file ~ " out of " ~ site.name if comment_out is not defined
    else "Comment out " ~ comment_out ~ " in " ~ file }}, and keep it as it was.
  stopgap: "{{ still_to_do | default('') }}"
  preconditions:
    - that: site.managed_by is not defined or file is not matching("/(plugins|themes)/")
      else: "{{ site.managed_by }} owns the code of {{ site.name }}, so change it there."
  cautions:
    - when: file is matching("/(mu-)?plugins/")
      say: The site loses whatever that plugin does, which may be its shop or its protection.
    - when: free_workers
      say: PHP-FPM is reloaded, which can drop the requests that any of its pools is serving.
  snapshot:
    - { use: files.stage_edit, with: { file: "{{ file }}", comment_out: "{{ comment_out }}" } }
  do:
    - { use: files.swap_in }
    # It needs a worker, and a reload empties OPcache anyway.
    - &reset { use: wp.reset_opcache, when: not free_workers }
    # PHP keeps what a .user.ini said for minutes.
    - &reload { use: php.reload, when: free_workers or file is endingwith("/.user.ini") }
  validate:
    - { use: validate-site }
  undo:
    - { use: files.swap_back }
    - *reset
    - *reload
  fingerprint: [{ use: files.fingerprint }]
