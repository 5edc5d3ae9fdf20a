format: 1
operation: investigate-site-down
summary: Find out what is wrong with a site, whatever the symptom
phrases: [
  broken, error, not load, not work, not open, not respond, not reach, not access, not get in, not get to, not log in,
  not login, not connect, not show, not upload, not come up, not display, not see, not found, refused, "503", "403",
  "404", "521", "522", "525", "413", 5xx, forbidden, maintenance, redirect, loop, certificate, cert, ssl, tls,
  not private, dns, nxdomain, missing, unstyled, problem, issue, trouble, stuck, flapping, intermittent, denied,
  locked out, help, urgent, whats up, acting up, playing up, misbehaving, investigate, diagnose, alert,
  too many connections, scheduled maintenance, briefly unavailable, not response, not appear, install wordpress,
  not play, stopped working, not submit, not save, not click, bounces back, kicked out, logged out, expired, parked,
  probe, briefly unavailable scheduled maintenance, not get into, not there, not exist, cant get,
  connection not private, err cert, cert date invalid, not valid json, updating failed, publishing failed,
  missing extension, not secure, mixed content, duplicate entry, curl number, login again, login loop,
  err cert date invalid, attackers might, reboot not, welcome to nginx, default page, somebody elses site, wrong site,
  probefailed, probe failed, exits, table crashed]
topics: [
  visitor, customer, reader, student, staff, editor, user, people, browser, chrome, firefox, safari, wordpress,
  wp admin, dashboard, login, image, css, styling, layout, form, link, menu, upload, http, nginx, cloudflare,
  nginx default, happening, going on, something, download, click, open, shows, says, message, php, monitor, status code,
  theme, member, sign in, video, photo, picture, button, search, homepage, front page, seems off, looks off, bit off]
target: site
risk: R0
opens_incident: true
discover: [wordpress-wpcli]
diagnose: [triage-site, inspect-error-logs, inspect-outside, inspect-wordpress]
otherwise:
  - inspect-php-failure
  - inspect-site-files
  - inspect-db-access
  - inspect-redis
  - inspect-disks
  - inspect-mail
  - inspect-php-fpm
  - inspect-php-pool
  - inspect-dropped-replies
anomalies: [list-anomalies]
if_unreachable: [inspect-lost-host]
