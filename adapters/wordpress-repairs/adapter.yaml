format: 1
adapter: wordpress-repairs
summary: Repairs to a site's options, its schedule and its shop's tables

commands:
  wp.trim_table:
    args: &site
      domain: { type: domain, from: "{{ site.name }}" }
    script: [trim-table.sh, "{{ domain }}", "{{ spent }}", "{{ days }}"]
    if_interrupted: rerun
    as: root
    timeout: 30m
    by_hand: ["Delete the {{ spent }} that ended over {{ days }} days ago, a few thousand at a time"]
  wp.set_autoload:
    args: *site
    script: [set-autoload.sh, "{{ domain }}", "{{ option }}", "{{ autoload }}"]
    if_interrupted: rerun
    as: root
    timeout: 3m
    by_hand: [[runuser, -u, "{{ site.owner }}", --, wp, "--path={{ site.core }}", option, set-autoload, "{{ option }}", "{{ autoload }}"]]
  wp.thin_events:
    args: *site
    script: [thin-events.sh, "{{ domain }}", "{{ hook }}"]
    if_interrupted: rerun
    as: root
    timeout: 6m
    by_hand: [[runuser, -u, "{{ site.owner }}", --, wp, "--path={{ site.core }}", cron, event, unschedule, "{{ hook }}"]]
  wp.set_runner:
    args: *site
    script: [set-runner.sh, "{{ domain }}", "{{ wanted }}"]
    if_interrupted: rerun
    as: root
    timeout: 16m
    by_hand: ["{{ 'Add' if wanted else 'Remove' }} a timer that runs {{ site.core }}/wp-cron.php as {{ site.user }}"]
