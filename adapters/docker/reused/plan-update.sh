#!/bin/bash
source ../owner.sh
source ../for-php.sh

open_container
require_gnu_tools
source ../../wordpress-changes/plan-update.sh
