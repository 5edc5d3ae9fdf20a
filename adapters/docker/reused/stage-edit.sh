#!/bin/bash
source ../swap.sh
source ../for-php.sh

open_container
require_gnu_tools
source ../../site-files/stage-edit.sh
