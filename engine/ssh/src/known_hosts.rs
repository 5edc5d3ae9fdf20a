//! Reads what an OpenSSH `known_hosts` file says of one host. russh's own check accepts revoked keys and
//! knows no wildcards.

use hmac::{Hmac, KeyInit, Mac};
use russh::keys::ssh_key::known_hosts::HostPatterns;
use sha1::Sha1;
use wpdoctor_core::fits;

use crate::HostKey;
use crate::endpoint::Endpoint;

#[derive(Debug, Default, PartialEq)]
pub struct Listing {
    pub trusted: Vec<HostKey>,
    /// These win over `trusted`.
    pub revoked: Vec<HostKey>,
}

impl Listing {
    /// Like OpenSSH, skips the lines that it can't read.
    pub fn find(text: &str, Endpoint { address, port }: Endpoint) -> Self {
        let name = if port == 22 { address.to_owned() } else { format!("[{address}]:{port}") }.to_ascii_lowercase();
        let mut listing = Self::default();
        for line in text.trim_start_matches('\u{feff}').lines() {
            let fields: Vec<_> = line.split_ascii_whitespace().collect();
            let (keys, hosts, algorithm, base64) = match fields[..] {
                ["@revoked", hosts, algorithm, base64, ..] => (&mut listing.revoked, hosts, algorithm, base64),
                // An authority vouches for certificates, which are never asked for.
                [first, ..] if first.starts_with(['#', '@']) => continue,
                [hosts, algorithm, base64, ..] => (&mut listing.trusted, hosts, algorithm, base64),
                _ => continue,
            };
            if covers(hosts, &name) {
                keys.extend(HostKey::parse(&format!("{algorithm} {base64}")));
            }
        }
        listing
    }
}

fn covers(hosts: &str, name: &str) -> bool {
    match hosts.parse() {
        Ok(HostPatterns::HashedName { salt, hash }) => {
            Hmac::<Sha1>::new_from_slice(&salt).is_ok_and(|mac| mac.chain_update(name).verify_slice(&hash).is_ok())
        }
        Ok(HostPatterns::Patterns(patterns)) => {
            let excluded = patterns.iter().filter_map(|p| p.strip_prefix('!')).any(|pattern| fits(pattern, name));
            !excluded && patterns.iter().any(|pattern| fits(pattern, name))
        }
        Err(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn lists(hosts: &str, address: &str, port: u16) -> bool {
        !Listing::find(&format!("{hosts} {}", HostKey::numbered(1)), Endpoint { address, port }).trusted.is_empty()
    }

    #[test]
    fn names_match_as_in_openssh() {
        for (hosts, address, port, listed) in [
            ("web1.test", "WEB1.test", 22, true),
            ("other,Web1.Test", "web1.test", 22, true),
            ("web1.test", "web1.test.example", 22, false),
            ("web1.test", "web1.test", 2222, false),
            ("[web1.test]:2222", "web1.test", 2222, true),
            ("[web1.test]:2222", "web1.test", 22, false),
            ("[::1]:2222", "::1", 2222, true),
            ("[*.test]:22??", "web1.test", 2222, true),
            ("*.test,!web1.*", "web1.test", 22, false),
            ("!web1.*,*.test", "web2.test", 22, true),
            ("!web1.test", "web2.test", 22, false),
            ("#old,web1.test", "web1.test", 22, false),
            ("@cert-authority *", "web1.test", 22, false),
        ] {
            assert_eq!(lists(hosts, address, port), listed, "{hosts} for {address}:{port}");
        }
    }

    #[test]
    fn hashed_name_covers_its_host_and_port_alone() {
        // From `ssh-keygen -H`, for `[web1.test]:2222`.
        let hashed = "|1|7msi0ME9fu+SkEmEFlbvloWsD3w=|wZmzl2NZBkv9fElG7sCHTBNB77U=";
        assert!(lists(hashed, "web1.test", 2222));
        assert!(!lists(hashed, "web1.test", 22) && !lists(hashed, "web2.test", 2222));
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn every_key_of_a_host_is_found_in_any_layout(
            lines in prop::collection::vec(any::<(u8, bool, bool)>(), 0..6),
            gap in "[ \t]{1,3}",
            end in "( a comment)?\r?\n",
            junk in "\\PC{0,40}",
        ) {
            let (mut text, mut expected) = (String::new(), Listing::default());
            for (number, ours, revoked) in lines {
                let key = HostKey::numbered(number);
                let line = format!("{} {} {key}", if revoked { "@revoked" } else { "" }, if ours { "a" } else { "b" });
                text += &format!("{junk}\n{}{end}", line.replace(' ', &gap));
                if ours {
                    if revoked { &mut expected.revoked } else { &mut expected.trusted }.push(key);
                }
            }
            prop_assert_eq!(Listing::find(&text, Endpoint { address: "a", port: 22 }), expected);
        }
    }
}
