#!/bin/bash
# Usage: add-index.sh SCHEMA PREFIX TABLE INDEX
source ./stock-indexes.sh

find_stock_index "$2" "$3" "$4"
require_connection
alter_online "$1" "$3" "ADD INDEX \`$4\` ($INDEX_COLUMNS)"
fields added=true
