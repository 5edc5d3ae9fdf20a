format: 1
check: NAME
summary: The site has no tagline
use: wp.option
with: { name: blogdescription }
when: result.size == 0
advice: Write one under Settings, General.
