//! Replaces the names and addresses in a recording, each with the same stand-in wherever it occurs.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::{Captures, Regex, RegexBuilder};
use serde_json::Value;

/// Output is often JSON within text, where the `n` of `\n` is no part of the next word.
fn words_like(pattern: &str) -> Regex {
    Regex::new(&format!(r"\\[nrt]|(?<word>{pattern})")).expect("these patterns are sound")
}

static DOTTED: LazyLock<Regex> = LazyLock::new(|| words_like(r"(?<linked>://|@)?[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+"));
static MAILBOX: LazyLock<Regex> = LazyLock::new(|| words_like(r"[A-Za-z0-9._+-]+@[A-Za-z0-9.-]+\.example\b"));
static IPV4: LazyLock<Regex> = LazyLock::new(|| words_like(r"[0-9]+(?:\.[0-9]+){3,}"));
static IPV6: LazyLock<Regex> = LazyLock::new(|| words_like(r"\w*(?::\w*){2,}"));

pub struct Disguise {
    /// All of a bundle's text, in lower case. A word that occurs there gives nobody away, and playbooks depend on it.
    vocabulary: String,
    /// In lower case. These are replaced even inside other words, as in a path or a database's name.
    names: IndexMap<String, String>,
    /// These are replaced where they stand for a host.
    hosts: IndexMap<String, String>,
    others: HashMap<String, String>,
    domains: usize,
}

impl Disguise {
    pub fn new(vocabulary: &str) -> Self {
        let (names, hosts, others) = Default::default();
        Self { vocabulary: vocabulary.to_lowercase(), names, hosts, others, domains: 0 }
    }

    /// What the tenant calls a host.
    pub fn add_host(&mut self, name: &str) {
        let stand_in = format!("host{}", self.hosts.len() + 1);
        self.add_word(name, &stand_in);
        self.hosts.entry(name.into()).or_insert(stand_in);
    }

    /// A domain, or any other name that tells whose server this is.
    pub fn add_name(&mut self, name: &str) {
        let name = name.trim_start_matches(['*', '.']).split('/').next().unwrap_or_default().to_lowercase();
        let Some(domain) = psl::domain_str(&name).filter(|_| name.parse::<IpAddr>().is_err()) else {
            return self.add_word(&name, &format!("name{}", self.names.len() + 1));
        };
        if !self.names.contains_key(domain) {
            self.domains += 1;
            let label = format!("site{}", self.domains);
            self.names.insert(domain.into(), format!("{label}.example"));
            self.add_word(domain.split('.').next().unwrap_or_default(), &label);
        }
        let within = name.strip_suffix(domain).unwrap_or_default().trim_start_matches("www.");
        if let Some(label) = within.split('.').next().filter(|label| !label.is_empty()) {
            let stand_in = format!("sub{}", self.names.len() + 1);
            self.add_word(label, &stand_in);
            let whole = format!("{stand_in}.{}", self.names[domain]);
            self.names.entry(format!("{within}{domain}")).or_insert(whole);
        }
    }

    /// A shorter word would turn up inside others by chance.
    fn add_word(&mut self, word: &str, stand_in: &str) {
        let word = word.to_lowercase();
        if word.len() >= 4 && word.contains(char::is_alphabetic) && !self.vocabulary.contains(&word) {
            self.names.entry(word).or_insert_with(|| stand_in.into());
        }
    }

    pub fn apply(&mut self, value: &mut Value) -> Result<(), regex::Error> {
        each_text(value, false, &mut |text, _| self.find_domains(text));
        let mut names = Vec::from_iter(self.names.keys().map(|name| regex::escape(name)));
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        // The last choice matches nothing, for when there are no others.
        names.push(r"\b\B".into());
        let names = RegexBuilder::new(&names.join("|")).case_insensitive(true).size_limit(1 << 28).build()?;
        each_text(value, false, &mut |text, is_host| {
            *text = self.hosts.get(text).filter(|_| is_host).cloned().unwrap_or_else(|| self.hide(text, &names));
        });
        Ok(())
    }

    /// Those that nobody has named, such as a visitor's referrer or an API that a plugin calls.
    fn find_domains(&mut self, text: &str) {
        for found in DOTTED.captures_iter(text) {
            let Some(word) = found.name("word") else { continue };
            let word = word.as_str().trim_start_matches([':', '/', '@']).to_lowercase();
            // What follows a domain may be the ending of a file's name.
            let mut starts = std::iter::successors(Some(word.as_str()), |word| Some(word.rsplit_once('.')?.0));
            let is_public = |name: &&str| psl::domain(name.as_bytes()).is_some_and(|domain| domain.suffix().is_known());
            let is_linked = found.name("linked").is_some() && word.ends_with(char::is_alphabetic);
            let name = starts.find(is_public).or(is_linked.then_some(&word));
            if let Some(name) = name.filter(|name| !self.is_common(name)) {
                self.add_name(name);
            }
        }
    }

    fn is_common(&self, name: &str) -> bool {
        let ending = name.rsplit('.').next().unwrap_or_default();
        let is_known = |domain: &str| self.names.contains_key(domain);
        // A unit with an instance, as in `php-fpm@www.service`, looks like an address for mail.
        !psl::domain_str(name).is_some_and(is_known) && (self.vocabulary.contains(name) || ending == "service")
    }

    fn hide(&mut self, text: &str, names: &Regex) -> String {
        let named = |found: &Captures| self.names.get(&found[0].to_lowercase()).map_or("name".into(), String::clone);
        let text = names.replace_all(text, named).into_owned();
        let text =
            self.replace(&MAILBOX, &text, |word, number| Some(format!("user{number}@{}", word.split_once('@')?.1)));
        let text = self.replace(&IPV4, &text, |word, number| other_ipv4(word.parse().ok()?, number));
        self.replace(&IPV6, &text, |word, number| {
            let other = |address: &str| other_ipv6(address.parse().ok()?, number);
            // It may follow a label, as in `client:2001:db8::1`, or be followed by a port.
            let labelled = || word.split_once(':').and_then(|(label, rest)| Some(format!("{label}:{}", other(rest)?)));
            let with_port = || word.rsplit_once(':').and_then(|(rest, port)| Some(format!("{}:{port}", other(rest)?)));
            other(word).or_else(labelled).or_else(with_port)
        })
    }

    fn replace(&mut self, pattern: &Regex, text: &str, stand_in: impl Fn(&str, u32) -> Option<String>) -> String {
        let replaced = pattern.replace_all(text, |found: &Captures| {
            let (word, number) = (found[0].to_lowercase(), self.others.len() as u32 + 1);
            match found.name("word").and_then(|word| stand_in(word.as_str(), number)) {
                Some(new) => self.others.entry(word).or_insert(new).clone(),
                None => found[0].to_owned(),
            }
        });
        replaced.into_owned()
    }
}

/// From the ranges that are set aside for tests. What an address says of its reach is kept.
fn other_ipv4(address: Ipv4Addr, number: u32) -> Option<String> {
    let first = if address.is_private() { Ipv4Addr::new(10, 0, 0, 0) } else { Ipv4Addr::new(198, 18, 0, 0) };
    (!address.is_loopback() && !address.is_unspecified()).then(|| Ipv4Addr::from(first.to_bits() + number).to_string())
}

fn other_ipv6(address: Ipv6Addr, number: u32) -> Option<String> {
    let first = Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 0);
    // Lower ones are the loopback, or a word such as `Cache::add`.
    (address.segments()[0] >= 0x2000).then(|| Ipv6Addr::from(first.to_bits() + u128::from(number)).to_string())
}

/// Also says whether the text is where a host is named.
fn each_text(value: &mut Value, is_host: bool, visit: &mut impl FnMut(&mut String, bool)) {
    match value {
        Value::String(text) => visit(text, is_host),
        Value::Array(items) => items.iter_mut().for_each(|item| each_text(item, false, visit)),
        Value::Object(fields) => {
            let is_a_host = fields.get("kind").is_some_and(|kind| kind == wpdoctor_core::HOST);
            for (key, field) in fields {
                let names_host = ["host", "subject"].contains(&key.as_str())
                    || (is_a_host && ["key", "name"].contains(&key.as_str()));
                each_text(field, names_host, visit);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn disguised(mut value: Value) -> Value {
        let mut disguise = Disguise::new("wordpress.org http.page web.errors read.sh shop");
        disguise.add_host("web");
        ["www.AcmeTools.co.uk", "shop.acmetools.co.uk", "lon-acme-01"].iter().for_each(|name| disguise.add_name(name));
        disguise.apply(&mut value).unwrap();
        value
    }

    #[test]
    fn a_name_gets_one_stand_in_wherever_it_is() {
        let text = r"/var/www/acmetools/x WWW.ACMETOOLS.CO.UK\nacmetools.co.uk-error.log shop.acmetools.co.uk acmetools_wp lon-acme-01";
        let expected = r"/var/www/site1/x WWW.site1.example\nsite1.example-error.log sub3.site1.example site1_wp name4";
        assert_eq!(disguised(json!(text)), expected);
    }

    #[test]
    fn strangers_are_found_and_the_bundles_own_words_are_kept() {
        let text = "jo.doe@mailhouse.com https://pay.intranet/x supplier.net.log wordpress.org http.page index.php redis@a.service";
        let expected = "user1@site2.example https://site3.example/x site4.example.log wordpress.org http.page index.php redis@a.service";
        assert_eq!(disguised(json!(text)), expected);
    }

    #[test]
    fn addresses_keep_their_reach_and_stay_apart() {
        let text = r"81.2.69.142:443\n81.2.69.142 192.168.1.9 127.0.0.1 8.4.1 [2a02:6b8::1]:80 client:2a02:6b8::2 ::1 07:31:02 Cache::add";
        let expected = r"198.18.0.1:443\n198.18.0.1 10.0.0.2 127.0.0.1 8.4.1 [2001:db8::3]:80 client:2001:db8::4 ::1 07:31:02 Cache::add";
        assert_eq!(disguised(json!(text)), expected);
    }

    #[test]
    fn a_host_with_a_common_name_is_replaced_only_as_a_host() {
        let call = |host: &str| json!({ "target": { "host": host, "kind": "host", "key": host }, "tool": "web.errors", "args": { "kind": "web" } });
        assert_eq!(disguised(call("web")), call("host1"));
    }
}
