format: 1
operation: investigate-php-fatal
summary: Find the error that ends a site's requests
phrases: [
  fatal, fatal error, php fatal error, critical error, parse error, syntax error, blank page, wsod, "500",
  undefined function, undefined method, class not found, allowed memory size exhausted, maximum execution time exceeded,
  technical difficulties, failed opening required, typeerror, technical issue, recovery mode, white death,
  call member function, undefined constant, unexpected token, on line error, http 500, page totally blank,
  argument count, require once, cannot use, internal server error, php dies, view source empty, completely empty]
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-failure]
