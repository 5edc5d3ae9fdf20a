//! What each site runs, as far as the last discovery shows.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use wpdoctor_core::{SITE, Target};

use crate::syntax::SoftwareRule;
use crate::{Bundle, Inventory, Scope};

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Software {
    pub site: Target,
    pub kind: String,
    /// Null if what the site has of this kind is not known.
    pub name: Option<String>,
    pub version: Option<String>,
}

impl Bundle {
    pub fn software_kinds(&self) -> impl Iterator<Item = &str> {
        self.software.keys().map(String::as_str)
    }

    pub fn software(&self, inventory: Inventory) -> Vec<Software> {
        let host = inventory.host().target.clone();
        let scope = Scope::new(self, Arc::new(inventory), Arc::default(), &host);
        let on_site = |site| {
            let site = scope.on(site);
            self.software.iter().flat_map(move |(kind, rule)| site.software(kind, rule))
        };
        scope.inventory.all(SITE).flat_map(|site| on_site(&site.target)).collect()
    }
}

impl Scope<'_> {
    fn software(&self, kind: &str, rule: &SoftwareRule) -> Vec<Software> {
        let entry = |name, version| Software { site: self.target().clone(), kind: kind.into(), name, version };
        let read = |row: &Scope| {
            let name = rule.name.as_ref().map_or(Some(kind.into()), |name| row.text(name).ok());
            entry(name, row.text(&rule.version).ok())
        };
        self.for_each_row(rule.rows.as_ref())
            .map_or_else(|_| vec![entry(None, None)], |rows| rows.iter().map(read).collect())
    }
}
