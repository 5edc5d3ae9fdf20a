format: 1
case: login-flood-takes-cpu
summary: Each login attempt costs a password hash, and together they take the CPU
source: Recorded on a lab host; model-labelled
lab: { fault: hash-logins, layouts: [pools, apache, proxy] }
run: { operation: investigate-high-load, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: login-flood, subject: xmlrpc.php }
  secondary: [site-busy]
  never: [runaway-process]
  remedy: limit-requests
