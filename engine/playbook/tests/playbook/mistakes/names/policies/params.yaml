format: 1
policy: params
params:
  patience: duration
