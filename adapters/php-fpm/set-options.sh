#!/bin/bash
# Sets options of a pool, or of the master, each where it stands or else under its heading.
# Usage: set-options.sh UNIT FILE_NAME SECTION NAME=VALUE...
source ./files.sh

find_config_file "$1" "$2"
draft=$(readlink -e -- "$CONFIG_FILE") file=$draft draft=${draft%/*}/.wpdoctor-draft
cp -p -- "$file" "$draft"
SECTION=$3 OPTIONS=${*:4} awk '
BEGIN { for (i = split(ENVIRON["OPTIONS"], all, " "); i; i--) { split(all[i], pair, "="); wanted[pair[1]] = pair[2] } }
{ name = $0; sub(/^[ \t]*/, "", name); sub(/[ \t]*=.*/, "", name) }
/^[ \t]*\[/ { inside = index($0, "[" ENVIRON["SECTION"] "]") > 0 }
FNR == NR { if (inside && name in wanted) present[name]; next }
inside && name in wanted { print name " = " wanted[name]; next }
{ print }
inside && /^[ \t]*\[/ { found = 1; for (name in wanted) if (!(name in present)) print name " = " wanted[name] }
END { exit !found }' "$file" "$file" >"$draft" || { rm -f -- "$draft" && die "$file has no section $3"; }
mv -f -- "$draft" "$file"
fields file="$file"
