#!/bin/bash
source ../swap.sh
source ../for-php.sh

await_boot
open_container
source ../../site-files/swap-in.sh
