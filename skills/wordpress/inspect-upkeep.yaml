format: 1
skill: inspect-upkeep
summary: See what is out of date or left over
role: lifecycle-specialist
target: site
params:
  oldest_php: { type: number, default: 8.2, summary: The oldest version of PHP that still gets security fixes }
steps:
  options: { use: wp.options }
  php: { use: wp.php }
findings:
  wp.upkeep:
    severity: info
    heading: Upkeep
    rows:
      - due: "{{ options.plugin_updates > 0 }}"
        advice: WordPress knows of {{ options.plugin_updates | count("plugin update") }}.
      - due: "{{ php.version | float < oldest_php }}"
        advice: PHP {{ php.version }} no longer gets security fixes from its makers.
      - due: "{{ ['curl', 'dom', 'mbstring', 'openssl'] | reject('in', php.extensions) | length > 0 }}"
        advice: PHP lacks {{ ["curl", "dom", "mbstring", "openssl"] | reject("in", php.extensions) | join(", ") }}, which WordPress recommends.
      - due: "{{ 'SAVEQUERIES' in options.switches }}"
        advice: SAVEQUERIES is on, which slows every request.
      - due: "{{ 'AUTOMATIC_UPDATER_DISABLED' in options.switches and site.managed_by is not defined }}"
        advice: Automatic updates are off, so security releases wait for a person.
      - due: "{{ options.indexable == 0 }}"
        advice: The site asks search engines to leave it out.
    where: row.due
    subject: { kind: advice, name: "{{ row.advice }}" }
    say: "{{ row.advice }}"
