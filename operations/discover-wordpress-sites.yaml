format: 1
operation: discover-wordpress-sites
summary: Find a host's WordPress sites, what each uses and holds, and their copies
phrases: [discover, rediscover, rescan, refresh inventory, new site find]
target: host
risk: R0
discover: [wordpress-contents]
