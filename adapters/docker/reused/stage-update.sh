#!/bin/bash
source ../swap.sh
source ../for-php.sh
source ../../wordpress-changes/stage-update.sh
