#!/bin/bash
# Usage: restore-numbering.sh SCHEMA TABLE COLUMN
source ./stock-indexes.sh

require_connection
table="\`$1\`.\`$2\`" column="\`$3\`"
type=$(sql "SELECT COLUMN_TYPE FROM information_schema.COLUMNS
    WHERE TABLE_SCHEMA = '$1' AND TABLE_NAME = '$2' AND COLUMN_NAME = '$3' AND ORDINAL_POSITION = 1")
[[ $type =~ ^(big)?int[0-9()]*(\ unsigned)?$ ]] || die "the first column of $2 is not a number called $3"
case $(index_columns "$1" "$2" PRIMARY) in
'') key=", ADD PRIMARY KEY ($column)" ;;
"$3") key= ;;
*) die "$2 has another primary key, so somebody changed it on purpose" ;;
esac
[[ ! $key || ! $(sql "SELECT 1 FROM $table WHERE $column <> 0 GROUP BY $column HAVING COUNT(*) > 1 LIMIT 1") ]] ||
    die "two rows of $2 have the same $3, and only a person can say which keeps it"

# The lock keeps a new 0 from arriving between the two.
sql "SET SESSION lock_wait_timeout = 20; LOCK TABLES $table WRITE;
    SELECT MAX($column) INTO @last FROM $table;
    UPDATE $table SET $column = (@last := @last + 1) WHERE $column = 0;
    ALTER TABLE $table MODIFY $column $type NOT NULL AUTO_INCREMENT$key"
