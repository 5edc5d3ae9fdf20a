format: 1
cause: login-flood
summary: A flood of login attempts holds the PHP workers
severity: critical
explains: [fpm-saturated]
check_with: [inspect-traffic, inspect-php-pool]
needs: [traffic.login-flood, pool.exhausted]
advice: Limit the rate of POSTs to {{ subject.name }} in the web server. More workers would only serve the flood.
