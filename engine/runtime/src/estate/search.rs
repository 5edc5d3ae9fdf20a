//! Which sites run what, as far as their last discovery shows.

use schemars::JsonSchema;
use serde::Serialize;
use wpdoctor_core::{Requirement, Target, suggest};
use wpdoctor_playbook::{Pending, Software};

use crate::{Engine, Error, Result};

const MAX_REQUIREMENTS: usize = 10;

#[derive(Default, Serialize, JsonSchema)]
pub struct Found {
    pub sites: Vec<Match>,
    /// Those of which discovery could not tell. They are no part of a target.
    pub unknown: Vec<Match>,
}

#[derive(Serialize, JsonSchema)]
pub struct Match {
    pub domain: String,
    pub host: String,
    /// Each is a name and its version.
    pub runs: Vec<String>,
    pub target: Target,
}

impl Engine {
    pub async fn software(&self) -> Result<Vec<Software>> {
        let mut software = Vec::new();
        for host in self.store.hosts().await? {
            software.extend(self.bundle().software(self.inventory(&host.name).await?));
        }
        Ok(software)
    }

    /// What the last discoveries show to have a newer version.
    pub async fn pending(&self) -> Result<Vec<Pending>> {
        let mut pending = Vec::new();
        for host in self.store.hosts().await? {
            pending.extend(self.bundle().pending(self.inventory(&host.name).await?));
        }
        Ok(pending)
    }

    /// The sites that meet every one of the requirements, which commas part.
    pub async fn search(&self, text: &str) -> Result<Found> {
        let requirements =
            text.split(',').map(str::parse).collect::<Result<Vec<Requirement>, _>>().map_err(Error::Invalid)?;
        let (bundle, software, mut found) = (self.bundle(), self.software().await?, Found::default());
        if requirements.len() > MAX_REQUIREMENTS {
            return Err(Error::Invalid(format!("a search has at most {MAX_REQUIREMENTS} parts")));
        }
        let is_kind = |name: &str| bundle.software_kinds().any(|kind| kind == name);
        if let Some(kind) = requirements.iter().flat_map(|each| &each.kind).find(|kind| !is_kind(kind)) {
            let hint = suggest(kind, bundle.software_kinds());
            return Err(Error::Invalid(format!("`{kind}` is no kind of software; {}", hint.unwrap_or_default())));
        }
        for own in software.chunk_by(|a, b| a.site == b.site) {
            let verdicts = Vec::from_iter(requirements.iter().map(|each| meets(own, each, is_kind(&each.name))));
            if verdicts.iter().all(|(verdict, _)| *verdict != Some(false)) {
                let list = if verdicts.iter().all(|(verdict, _)| verdict.is_some()) {
                    &mut found.sites
                } else {
                    &mut found.unknown
                };
                let (target, runs) = (own[0].site.clone(), verdicts.into_iter().filter_map(|(_, runs)| runs).collect());
                list.push(Match { domain: target.name.clone(), host: target.host.clone(), runs, target });
            }
        }
        [&mut found.sites, &mut found.unknown]
            .into_iter()
            .for_each(|list| list.sort_by(|a, b| a.domain.cmp(&b.domain)));
        Ok(found)
    }
}

/// Nothing, if that is not known. Also gives what the site has of that name.
fn meets(own: &[Software], wanted: &Requirement, names_a_kind: bool) -> (Option<bool>, Option<String>) {
    let kind = wanted.kind.as_ref().or(names_a_kind.then_some(&wanted.name));
    let of_kind = || own.iter().filter(|each| kind.is_none_or(|kind| *kind == each.kind));
    match of_kind().find(|each| each.name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(&wanted.name))) {
        Some(Software { version, .. }) => {
            (wanted.accepts(version.as_deref()), Some(format!("{} {}", wanted.name, version.as_deref().unwrap_or("?"))))
        }
        None => (of_kind().all(|each| each.name.is_some()).then_some(false), None),
    }
}
