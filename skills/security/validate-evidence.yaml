format: 1
skill: validate-evidence
summary: Check that the evidence is kept
role: reviewer
target: site
steps:
  kept: { use: files.evidence }
findings:
  evidence.spoilt:
    severity: critical
    when: not kept.whole
    say: The copies in {{ kept.folder }} do not match their sums.
