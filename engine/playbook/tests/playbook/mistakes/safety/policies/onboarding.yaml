format: 1
policy: onboarding
new_host: [unchecked]
