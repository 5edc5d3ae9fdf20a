format: 1
operation: investigate-502
summary: Find out why a site answers 502
phrases: [
  "502", bad gateway, upstream prematurely closed, connect failed upstream, no live upstreams,
  connection reset upstream, upstream too big header, sock failed, 502 page, 502 error, 502 nginx, 502 checkout,
  502 php, upstream refused, recv failed upstream, proxy fcgi, proxy error, 502 blank]
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-fpm, inspect-php-pool]
