format: 1
skill: inspect-core-files
summary: Compare WordPress's own files with its release
role: security-specialist
target: site
params:
  download_checksums: { type: boolean, default: true, summary: Have the host fetch checksums from api.wordpress.org }
steps:
  core: { use: wp.verify_core, with: { download: "{{ download_checksums }}" } }
findings:
  core.modified:
    severity: critical
    rows: "{{ core.files }}"
    subject: { kind: file, name: "{{ core.files[0].path }}" }
    say: >-
      {{ rows | length | count("file") }} of WordPress {{ site.wordpress }} {{ "changed after it was installed" if core.reference == "times"
      else "do not match the release" }}: {{ rows[:5] | map(attribute="path") | join(", ") }}.
    otherwise: None of {{ core.checked }} core files is seen to be modified.

  core.no-checksums:
    severity: info
    heading: Hardening
    when: core.reference == "times"
    say: No checksums of WordPress {{ site.wordpress }} could be had, so its files were judged only by their times.
