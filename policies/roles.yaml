format: 1
policy: roles
roles:
  operator: Operator
  reviewer: Reviewer
  linux-specialist: Linux Specialist
  web-specialist: Web Specialist
  php-specialist: PHP Specialist
  database-specialist: Database Specialist
  wordpress-specialist: WordPress Specialist
  woocommerce-specialist: WooCommerce Specialist
  performance-specialist: Performance Specialist
  security-specialist: Security Specialist
  lifecycle-specialist: Lifecycle Specialist
  backup-specialist: Backup Specialist
