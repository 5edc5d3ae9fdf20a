#!/bin/bash
source ../for-nginx.sh
source ../logs.sh
source ../../nginx/read-errors.sh
