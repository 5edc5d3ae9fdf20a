#!/bin/bash
source ../swap.sh
source ../for-php.sh

open_container
source ../../site-files/fingerprint.sh
