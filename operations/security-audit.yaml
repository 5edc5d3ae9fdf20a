format: 1
operation: security-audit
summary: Look for signs of a break-in, and for ways to harden a site
phrases: [
  hacked, page hacked, spam, security, secure, vulnerability, vulnerable, harden, strange admin, strange php,
  strange redirect, redirect strange page, strange link, strange popup, strange code, strange script, strange login,
  new admin not create, brute force, base64, google flagged, google dangerous, core file modified, checksum, japanese,
  cve, popup ads, broken logins, login attempts, login flood, hammering login, locked down, admin not created,
  not recognise, pentest, penetration test, auditor, leaked, skimmer, wp vcd, eval php, php file uploads, spam email,
  checksum core, file modified, password changed not, admin appeared, admin never, extra admin, new admin, harmful,
  unsafe, antivirus, blocklist, abuse report, sending spam, wordfence, sucuri, red warning, someone else logged,
  security check, security scan, xmlrpc attack, insecure, redirect casino, redirect phone, strange search results,
  strange ads, strange text, strange email, xmlrpc, wp login hammered, hundreds ips, thousands ips, bots login,
  safe browsing, data stolen, details stolen, password stolen, admin changed, admin email changed, strange page,
  strange post, strange folder, strange plugin, redirect spam, spam link, cve number, backdoor, vulnerable plugin,
  locked admin out, search console flagged, host suspended, malware scan, file appeared, php uploads, lock down,
  audit security, strange file, "777", file editor, permissions world, new owner verified, left access, former employee,
  ex employee, freelancer left, scan hacked, under attack, login country, admin country, sign in country,
  password changed, hidden plugin, hidden admin, htaccess changed, htaccess modified]
topics: [safe]
target: site
risk: R0
discover: [wordpress-wpcli]
diagnose: [inspect-core-files, inspect-uploads, inspect-accounts, inspect-processes, inspect-certificate, inspect-upkeep]
