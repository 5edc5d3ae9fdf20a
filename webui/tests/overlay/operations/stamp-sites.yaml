format: 1
operation: stamp-sites
summary: Rename a file that stands for the site's version
target: site
risk: R1
rollout: true
params: { stamps: { type: [text], default: [] } }
pending: { title: Stamps, rows: "{{ [site] }}", name: stamp, installed: old, offered: new, param: stamps }
change:
  say: Stamp {{ site.name }}.
  do:
    - { use: flag.move, with: { from: &old "/srv/stamps/{{ site.name }}.old", to: &new "/srv/stamps/{{ site.name }}.new" } }
  validate:
    - { use: inspect-flag, with: &folder { folder: /srv/stamps } }
  undo:
    - { use: flag.move, with: { from: *new, to: *old } }
  fingerprint: [{ use: flag.read, with: *folder }]
