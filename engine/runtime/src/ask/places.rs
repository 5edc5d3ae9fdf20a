//! Finds the sites or the host that a text names: by a path, a domain, a URL or a part of a name.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use wpdoctor_core::{Host, Select, closest};
use wpdoctor_playbook::{Bundle, is_slip, plain_words};

use crate::{Engine, Result, Site};

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r#"(?i)(?<lead>https?://(?:[^\s/@]+@)?|/)?(?<domain>[\w-]+(?:\.[\w-]+)+)(?::\d+)?(?<page>/[^\s"'<>()\#]*)?"#;
    Regex::new(pattern).expect("the pattern is constant")
});

#[derive(Default)]
pub(crate) struct Mention {
    /// With more than one, it is not clear which is meant.
    pub selects: Vec<Select>,
    /// Whether it gave a whole domain or path.
    pub is_exact: bool,
    pub page: Option<String>,
    /// A domain that no site has.
    pub stranger: Option<String>,
    /// What it may mean if it names nothing that is known.
    pub guesses: Vec<Select>,
    /// The text without the names, so that a site called `backup` is no talk of backups.
    pub rest: String,
}

impl Engine {
    pub(crate) async fn mention(&self, bundle: &Bundle, text: &str) -> Result<Mention> {
        Ok(Mention::read(Some(bundle), text, &self.sites().await?, &self.store.hosts().await?))
    }
}

impl Mention {
    pub fn is_host(&self) -> bool {
        matches!(self.selects[..], [Select::Host(_), ..])
    }

    /// For what a machine wrote, which has no nicknames.
    pub fn exact(text: &str, sites: &[Site], hosts: &[Host]) -> Self {
        Self::read(None, text, sites, hosts)
    }

    fn read(nicknaming: Option<&Bundle>, text: &str, sites: &[Site], hosts: &[Host]) -> Self {
        let mut mention = Self { rest: text.into(), ..Self::default() };
        let mut found = mention.take_paths(sites);
        found.extend(mention.take_domains(sites, hosts));
        let hosts =
            Vec::from_iter(hosts.iter().filter(|host| mention.take(&host.name) | mention.take(&host.access.address)));
        mention.is_exact = !found.is_empty();
        if let Some(bundle) = nicknaming.filter(|_| found.is_empty()) {
            found = mention.take_nicknames(bundle, sites);
        }
        let is_on_named_host = |site: &&Site| hosts.iter().any(|host| host.name == site.host);
        if found.iter().any(is_on_named_host) || !(hosts.is_empty() || mention.is_exact) {
            found.retain(is_on_named_host);
        }
        found.sort_by_key(|site| &site.id);
        found.dedup_by_key(|site| &site.id);

        let select = |site: &Site| Select::site(&site.target);
        let domains = BTreeSet::from_iter(found.iter().map(|site| &site.domain));
        mention.selects = match found.len() {
            0 => hosts.iter().map(|host| Select::Host(host.name.clone())).collect(),
            count @ 2.. if mention.is_exact && domains.len() == count => {
                mention.page = None;
                vec![Select::Sites(found.iter().map(|site| site.id.clone()).collect())]
            }
            _ => found.into_iter().map(select).collect(),
        };
        if nicknaming.is_none() {
            return mention;
        }
        let near = mention.stranger.as_ref().map(|typed| closest(typed, sites.iter().map(|site| site.domain.as_str())));
        mention.guesses =
            sites.iter().filter(|site| near.is_none_or(|near| near == Some(&site.domain))).map(select).collect();
        mention
    }

    /// Of two sites, one inside the other's folder, the inner is meant.
    fn take_paths<'s>(&mut self, sites: &'s [Site]) -> Vec<&'s Site> {
        let paths = sites.iter().filter_map(|site| Some((site, format!("{}/", site.path.as_ref()?))));
        let said = Vec::from_iter(paths.filter(|(_, path)| path.len() > 2 && self.rest.contains(path)));
        let Some((_, longest)) = said.iter().max_by_key(|(_, path)| path.len()) else { return Vec::new() };
        self.rest = self.rest.replace(longest, " ");
        said.iter().filter(|(_, path)| path == longest).map(|(site, _)| *site).collect()
    }

    fn take_domains<'s>(&mut self, sites: &'s [Site], hosts: &[Host]) -> Vec<&'s Site> {
        let (text, mut found) = (std::mem::take(&mut self.rest), Vec::new());
        let take = |address: &Captures| {
            let (domain, lead) = (address["domain"].to_lowercase(), address.name("lead").map(|lead| lead.as_str()));
            let bare = |name: &'s str| name.strip_prefix("www.").unwrap_or(name);
            let has_it = |site: &&'s Site| {
                names(site).any(|name| bare(name).eq_ignore_ascii_case(domain.trim_start_matches("www.")))
            };
            let exact = Vec::from_iter(sites.iter().filter(|site| site.domain == domain));
            let own = if exact.is_empty() { Vec::from_iter(sites.iter().filter(has_it)) } else { exact };
            let is_host = hosts.iter().any(|host| host.name == domain || host.access.address == domain);
            if !own.is_empty() {
                let page =
                    address.name("page").map(|page| page.as_str().trim_end_matches(['.', ',', ';', ':', '!', '?']));
                self.page = self.page.take().or(page.filter(|page| *page != "/" && lead != Some("/")).map(Into::into));
                found.extend(own);
            } else if !is_host && lead != Some("/") && is_domain(&domain, sites) {
                self.stranger.get_or_insert(domain);
            } else {
                return address[0].to_owned();
            }
            " ".into()
        };
        self.rest = ADDRESS.replace_all(&text, take).into_owned();
        found
    }

    /// Each site that has a part of its name said, unless another has all of those parts and more.
    fn take_nicknames<'s>(&mut self, bundle: &Bundle, sites: &'s [Site]) -> Vec<&'s Site> {
        let words = bundle.telling_words(&self.rest.replace("'s ", " ").replace("’s ", " "));
        let runs = (1..=3).flat_map(|length| words.windows(length));
        let runs = Vec::from_iter(runs.map(|run| (run.concat(), run)));
        let said = |nicknames: BTreeSet<String>| {
            BTreeSet::from_iter(runs.iter().filter(|(joined, _)| nicknames.contains(joined)).flat_map(|(_, run)| *run))
        };
        let mut named = Vec::from_iter(sites.iter().map(|site| (site, said(nicknames(site)))));
        if named.iter().all(|(_, words)| words.is_empty()) {
            let others = |name: &String| bundle.language.synonyms.get(name).into_iter().flatten().cloned();
            named = sites.iter().map(|site| (site, said(nicknames(site).iter().flat_map(others).collect()))).collect();
        }
        if named.iter().all(|(_, words)| words.is_empty()) {
            let slips = |name: String| {
                words.iter().filter(move |word| is_slip(word, &name) || lacks_one_letter(word, &name)).cloned()
            };
            named =
                sites.iter().map(|site| (site, said(nicknames(site).into_iter().flat_map(slips).collect()))).collect();
        }
        let sets = BTreeSet::from_iter(named.iter().map(|(_, words)| words.clone()));
        named.retain(|(_, own)| !own.is_empty() && !sets.iter().any(|other| other != own && other.is_superset(own)));
        BTreeSet::from_iter(named.iter().flat_map(|(_, words)| words)).into_iter().for_each(|word| _ = self.take(word));
        named.into_iter().map(|(site, _)| site).collect()
    }

    /// Whether it is said as a word of its own.
    fn take(&mut self, name: &str) -> bool {
        let is_part = |c: char| c.is_alphanumeric();
        let lower = self.rest.to_ascii_lowercase();
        let is_whole = |at: &usize| !lower[..*at].ends_with(is_part) && !lower[at + name.len()..].starts_with(is_part);
        let found = Vec::from_iter(lower.match_indices(name).map(|(at, _)| at).filter(is_whole));
        found.iter().for_each(|at| self.rest.replace_range(*at..at + name.len(), &"_".repeat(name.len())));
        !found.is_empty()
    }
}

fn names(site: &Site) -> impl Iterator<Item = &str> {
    [&site.domain].into_iter().chain(&site.aliases).map(String::as_str)
}

/// Each label of its names but the last, whole and in its parts.
fn nicknames(site: &Site) -> BTreeSet<String> {
    let labels = names(site).flat_map(|name| name.rsplit_once('.').map_or(name, |(labels, _)| labels).split('.'));
    let parts = labels.filter(|label| *label != "www").map(plain_words).flat_map(|parts| [vec![parts.concat()], parts]);
    parts.flatten().filter(|part| part.len() > 2 && part.contains(char::is_alphabetic)).collect()
}

fn lacks_one_letter(word: &str, name: &str) -> bool {
    let without = |(at, letter): (usize, char)| [&name[..at], &name[at + letter.len_utf8()..]].concat();
    name.len() > 5 && name.len() == word.len() + 1 && name.char_indices().skip(1).any(|letter| without(letter) == word)
}

/// As against the name of a file, a table or a version.
fn is_domain(name: &str, sites: &[Site]) -> bool {
    psl::suffix(name.as_bytes()).is_some_and(|suffix| suffix.is_known())
        || sites.iter().any(|site| site.domain.rsplit('.').next() == name.rsplit('.').next())
}
