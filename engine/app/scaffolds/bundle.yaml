format: 1
bundle: NAME
version: 0.1.0
extends: default
