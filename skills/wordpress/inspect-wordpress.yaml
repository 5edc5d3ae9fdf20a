format: 1
skill: inspect-wordpress
summary: Check that the site's WordPress is there, and that its settings are known
role: wordpress-specialist
target: site
findings:
  # The web server may answer for it all the same, with another site's pages.
  site.not-served:
    symptom: true
    severity: critical
    when: site.key not in services.site | map(attribute="key")
    say: "No virtual host serves {{ site.name }} any more. It was in {{ site.vhost }}."

  wp.core-missing:
    severity: critical
    standalone: true
    when: not site.installed
    say: "{{ site.path }}, the document root of {{ site.name }}, is gone or no longer holds WordPress."

  wp.config-missing:
    severity: critical
    standalone: true
    when: site.installed and site.settings == "missing"
    say: "{{ site.name }} has no wp-config.php, so WordPress offers its installer to visitors."

  # Without them, a stopped database can't be tied to the site.
  wp.settings-unknown:
    severity: warning
    standalone: true
    when: site.settings in ["unresolved", "unreadable"]
    say: The settings of {{ site.name }} are {{ site.settings }}, so the database that it uses now is not known.
