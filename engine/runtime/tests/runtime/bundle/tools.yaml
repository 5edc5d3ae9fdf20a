format: 1
tools:
  list:
    summary: List the sites and the queues
    target: host
    risk: R0
    returns:
      cache: boolean?
      clock: integer?
      sites: [{ name: text, queue: text?, owner: text? }]
      queues: [{ name: text, owner: text? }]
  read:
    summary: Read a log
    target: site
    risk: R0
    params: { log: text }
    returns: { rows: [{ name: text, first: time?, at: time? }] }
  read_since: { summary: Read a log, target: site, risk: R0, params: { since: time }, returns: { rows: [{ at: time }] } }
  get: { summary: Read the setting, target: site, risk: R0, returns: { value: integer } }
  save: { summary: Save the setting, target: site, risk: R1 }
  set: { summary: Write the setting, target: site, risk: R1, params: { value: integer } }
  reload: { summary: Reload the site, target: site, risk: R1 }
