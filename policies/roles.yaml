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
