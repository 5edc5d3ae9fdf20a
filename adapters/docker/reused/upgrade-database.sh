#!/bin/bash
source ../for-php.sh
source ../../wordpress-changes/upgrade-database.sh
