format: 1
adapter: site-files
summary: Swaps a site's files by renaming them, as their owner

commands:
  files.swap_in:
    args: &site
      domain: { type: domain, from: "{{ site.name }}" }
    script: [swap-in.sh, "{{ domain }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    timeout: 5m
    by_hand: ["Move each old path out of {{ site.path }}, and the new one into its place"]
  files.swap_back:
    args: *site
    script: [swap-back.sh, "{{ domain }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    timeout: 10m
    by_hand:
      - "The third line of this file names a folder. Move its old/N to the path on line N of its file named items"
      - [cat, "/var/lib/wpdoctor/snapshots/{{ id }}/{{ domain }}.swap"]
  files.fingerprint:
    args: *site
    script: [fingerprint.sh, "{{ domain }}", "{{ id }}"]
    as: root
    timeout: 5m
  files.stage_edit:
    args: *site
    script: [stage-edit.sh, "{{ domain }}", "{{ id }}", "{{ file }}", "{{ comment_out }}"]
    as: root
    timeout: 1m
    by_hand: [[cp, -a, "{{ file }}", "/root/{{ domain }}-{{ id }}"]]
  files.give_path:
    args: *site
    script: [give-path.sh, "{{ domain }}", "{{ id }}", "{{ file }}", "{{ back }}"]
    if_interrupted: rerun
    as: root
    timeout: 1m
    by_hand: [[chown, -h, "{{ 'root' if back else site.user }}:", "{{ file }}"]]
  files.keep_evidence:
    args: *site
    script: [keep-evidence.sh, "{{ domain }}", "{{ id }}"]
    if_interrupted: rerun
    as: root
    timeout: 20m
    by_hand: [[tar, -czf, "/root/{{ domain }}-{{ id }}.tar.gz", "{{ site.real_path }}", "{{ site.access_log | default('/dev/null') }}"]]
  files.evidence:
    args: *site
    script: [check-evidence.sh, "{{ domain }}", "{{ id }}"]
    as: root
    timeout: 2m
