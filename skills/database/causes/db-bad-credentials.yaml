format: 1
cause: db-bad-credentials
summary: The site's database settings are wrong
severity: critical
explains: [http.error-page, http.server-errors, site.database-errors]
check_with: [inspect-db-access]
needs: [db.refuses-site]
supported_by: { db.refuses-site: strong }
refuted_by: [db.serves-container]
advice: >-
  Correct the setting in {{ subject.name }}{{ " or, if that reads it from the environment, the WORDPRESS_DB_ variable of " ~ site.container
  ~ " in its Compose project, and run `docker compose up -d`" if site.container is defined else "" }}. Before resetting the password on
  the server, see who else uses that account.
