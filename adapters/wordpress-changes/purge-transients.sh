#!/bin/bash
# Usage: purge-transients.sh DOMAIN
source ./write.sh

# What the site has been offered stays, since updates are planned from it.
write_site "$1" 'answer("rows", in_batches("DELETE FROM {options} WHERE option_name REGEXP \x27^_(site_)?transient_\x27
    AND option_name NOT LIKE \x27_site_transient_update_%\x27"));'
