#!/bin/bash
source ../for-nginx.sh
source ../logs.sh
source ../../web/count-replies.sh
