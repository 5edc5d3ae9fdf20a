format: 1
tools:
  NAME.sessions:
    summary: Count the people who are logged in to the host
    target: host
    risk: R0
    returns: { sessions: integer }
