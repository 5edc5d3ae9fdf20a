format: 1
casue: typo
