//! The tenant's own say in what may run, where and when.

use std::time::Duration;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use wildmatch::WildMatch;

use crate::{Mode, Risk, UserRole, Window};

const HOUR: Duration = Duration::from_secs(3600);

/// It is read again for every call.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Tenant {
    pub id: String,
    pub mode: Mode,
    /// Operations that AUTOPILOT may run unattended.
    pub allowlist: Vec<String>,
    /// Why no new change may begin.
    pub freeze: Option<String>,
    #[serde(skip)]
    pub rules: Rules,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// How long an approval waits for an answer, and then for its change to begin.
    pub decide_within: Duration,
    pub use_within: Duration,
    /// From this risk up, two people must approve.
    pub second_approver: Option<Risk>,
    /// How often one operation may run unattended on one target.
    pub unattended_times: usize,
    pub unattended_per: Duration,
    pub shell: bool,
    pub overrides: Vec<Override>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            decide_within: 24 * HOUR,
            use_within: 8 * 24 * HOUR,
            second_approver: None,
            unattended_times: 3,
            unattended_per: 6 * HOUR,
            shell: false,
            overrides: Vec::new(),
        }
    }
}

/// It applies where each of its four lists is empty or has a match.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Override {
    pub hosts: Vec<String>,
    pub tags: Vec<String>,
    pub sites: Vec<String>,
    pub operations: Vec<String>,
    pub mode: Option<Mode>,
    /// The reason for refusing every change.
    pub deny: Option<String>,
    pub windows: Option<Vec<Window>>,
    /// Other defaults for the parameters of skills.
    pub set: Map<String, Value>,
}

/// What is to be done, and where.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    pub operation: String,
    pub risk: Risk,
    /// Whether it runs a command that a person typed.
    pub shell: bool,
    pub host: String,
    pub tags: Vec<String>,
    /// Every site that it affects.
    pub sites: Vec<String>,
}

impl Tenant {
    /// For each site the last override counts, and among the sites the strictest. None goes past the tenant's mode.
    pub fn mode_for(&self, intent: &Intent) -> Mode {
        self.last_for_each_site(intent, |rule| rule.mode).fold(self.mode, Mode::min)
    }

    /// Any override that denies it on any of its sites.
    pub fn denial(&self, intent: &Intent) -> Option<&str> {
        intent.each_site().find_map(|site| self.overrides(intent, site).find_map(|rule| rule.deny.as_deref()))
    }

    /// The first moment, from `now` on, at which each of its sites has a window open. There may be none.
    pub fn opening(&self, intent: &Intent, now: Timestamp) -> Option<Timestamp> {
        let windows = self.last_for_each_site(intent, |rule| rule.windows.as_ref());
        let windows: Vec<_> = windows.filter(|windows| !windows.is_empty()).collect();
        let mut at = now;
        // Windows repeat each week, apart from a change of the clocks.
        while at < now + 15 * 24 * HOUR {
            let next = |own: &&Vec<Window>| own.iter().filter_map(|window| window.next(at)).min();
            match windows.iter().map(next).try_fold(at, |latest, next| Some(latest.max(next?)))? {
                next if next == at => return Some(at),
                next => at = next,
            }
        }
        None
    }

    /// What the overrides set for one site, or else for the host. The last of a name counts.
    pub fn settings(&self, intent: &Intent, site: Option<&str>) -> Map<String, Value> {
        self.overrides(intent, site).flat_map(|rule| rule.set.clone()).collect()
    }

    fn last_for_each_site<'a, T>(
        &'a self,
        intent: &'a Intent,
        field: fn(&'a Override) -> Option<T>,
    ) -> impl Iterator<Item = T> {
        intent.each_site().filter_map(move |site| self.overrides(intent, site).filter_map(field).last())
    }

    fn overrides<'a>(&'a self, intent: &Intent, site: Option<&str>) -> impl Iterator<Item = &'a Override> {
        self.rules.overrides.iter().filter(move |rule| {
            covers(&rule.hosts, &[&intent.host])
                && covers(&rule.tags, &intent.tags)
                && covers(&rule.sites, site.as_slice())
                && covers(&rule.operations, &[&intent.operation])
        })
    }
}

impl Intent {
    /// An operation, wherever it may run.
    pub fn of(operation: &str, risk: Risk) -> Self {
        Self { operation: operation.into(), risk, ..Self::default() }
    }

    /// Who may start it, or approve it.
    pub fn least_role(&self) -> UserRole {
        if self.shell { UserRole::Admin } else { UserRole::Operator }
    }

    fn each_site(&self) -> impl Iterator<Item = Option<&str>> {
        self.sites.iter().map(|site| Some(site.as_str())).chain(self.sites.is_empty().then_some(None))
    }
}

/// Whether a name fits a pattern in which `*` stands for any text, in any letter case.
pub fn fits(pattern: &str, name: &str) -> bool {
    WildMatch::new_case_insensitive(pattern).matches(name)
}

fn covers(patterns: &[String], names: &[impl AsRef<str>]) -> bool {
    patterns.is_empty() || patterns.iter().any(|pattern| names.iter().any(|name| fits(pattern, name.as_ref())))
}
