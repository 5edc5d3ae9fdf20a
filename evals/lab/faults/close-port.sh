#!/usr/bin/env bash
# A rule turns away what comes to port 80 from outside, or from anywhere.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
case $(pick route nftables iptables allow-list everyone) in
route)
    # Local addresses are looked up before any rule, until that lookup is moved down.
    inside ip rule add pref 100 lookup local
    inside ip rule del pref 0
    inside ip rule add pref 50 iif eth0 ipproto 6 dport 80 blackhole
    ;;
nftables) inside nft 'table inet edge { chain input { type filter hook input priority 0; iifname != lo tcp dport { 80, 443 } drop; }; }' ;;
iptables) inside iptables --append INPUT --in-interface eth0 --protocol tcp --dport 80 --jump REJECT --reject-with tcp-reset ;;
allow-list)
    inside iptables --append INPUT --in-interface lo --jump ACCEPT
    inside iptables --append INPUT --protocol tcp --dport 22 --jump ACCEPT
    inside iptables --policy INPUT DROP
    ;;
everyone) inside iptables --append INPUT --protocol tcp --dport 80 --jump DROP ;;
esac

report site="$SITE" subject=80
