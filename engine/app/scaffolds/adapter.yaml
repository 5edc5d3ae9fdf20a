format: 1
adapter: NAME
summary: Commands of our own
commands:
  NAME.sessions:
    script: [count-sessions.sh]
