#!/bin/bash
# Counts the mail that Postfix or Exim could not deliver, and gives the latest reason.
# Usage: read-mail-queue.sh SINCE
source ../lib/base.sh
source ../lib/awk.sh
source ../lib/signatures.sh

{
    timeout 5 find /var/spool/postfix/{deferred,maildrop} /var/spool/exim{,4}/input -type f ! -name '*-[DJ]' -printf '%Cs %H\n' 2>/dev/null || true
} | SINCE=$1 awk '
{ recent += $1 >= ENVIRON["SINCE"] + 0; transport = $2 ~ /postfix/ ? "postfix" : "exim" }
END { printf "{\"waiting\":%d,\"recent\":%d%s}\n", NR, recent, NR ? ",\"transport\":\"" transport "\"" : "" }'

# Each keeps a note of why a message waits, wherever its log goes.
{
    timeout 5 find /var/spool/postfix/defer /var/spool/exim{,4}/msglog -type f -printf '%Ts %p\n' 2>/dev/null || true
} | sort -n | tail -n 1 | cut -d ' ' -f 2- | xargs --no-run-if-empty --delimiter '\n' tail -c 10000 | run_awk "$SIGNATURE"'
match($0, /^reason=| defer \(-?[0-9]+\):? /) { reason = substr($0, RSTART + RLENGTH) }
END { printf "{\"reason\":%s}\n", json(signature(reason)) }'
