//! The default bundle works for any host that SSH reaches, with no provider's service behind it.

use std::collections::BTreeSet;

use regex::Regex;

use crate::default_files;

#[test]
fn the_only_servers_that_it_names_are_those_of_wordpress_org() {
    let text = String::from_iter(default_files().values().map(|bytes| String::from_utf8_lossy(bytes)));
    let urls = Regex::new(r"[a-z]://([a-z0-9-]+(?:\.[a-z0-9-]+)+)").unwrap();
    let named = urls.captures_iter(&text).map(|found| found.get(1).unwrap().as_str());
    let is_real = |name: &&str| !name.contains("example") && !name.ends_with(".test") && *name != "127.0.0.1";
    assert_eq!(BTreeSet::from_iter(named.filter(is_real)), ["api.wordpress.org", "downloads.wordpress.org"].into());
}
