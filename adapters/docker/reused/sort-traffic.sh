#!/bin/bash
source ../for-nginx.sh
source ../logs.sh
source ../../web/sort-traffic.sh
