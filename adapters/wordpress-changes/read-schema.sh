#!/bin/bash
# Prints what a migration changes: the options that hold a version, and the form of each table.
# Usage: read-schema.sh DOMAIN
source ../wordpress-upkeep/query.sh

SHAPE+=([mark]="$NAME $NAME")
query_site "$1" '
foreach (rows("SELECT option_name, option_value FROM {options} WHERE option_name LIKE \x27%version\x27 AND option_name NOT LIKE \x27%transient%\x27
    AND option_value REGEXP \x27^[0-9][0-9.]*$\x27 AND LENGTH(option_value) < 20 LIMIT 300") as $row) tell("mark", $row);
foreach (rows("SELECT TABLE_NAME, SUM(CRC32(CONCAT(COLUMN_NAME, COLUMN_TYPE))) FROM information_schema.COLUMNS
    WHERE TABLE_SCHEMA = DATABASE() GROUP BY 1 LIMIT 1000") as $row) if (strpos($row[0], $given["prefix"]) === 0) tell("mark", ["table:$row[0]", $row[1]]);'
report mark marks name value
