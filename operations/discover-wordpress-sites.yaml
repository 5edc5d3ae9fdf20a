format: 1
operation: discover-wordpress-sites
summary: Find a host's WordPress sites, what each uses and holds, and their copies
target: host
risk: R0
discover: [wordpress-contents]
