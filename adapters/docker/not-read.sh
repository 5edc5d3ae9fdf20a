#!/bin/sh
# Stands for each read that a container does not allow, which would otherwise be made of the host's own services.
echo 'this is not read in a container' >&2
exit 1
