//! The tenant's own say in what may run, where and when.

use std::collections::BTreeMap;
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

/// It applies where each of its five lists is empty or has a match.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Override {
    pub hosts: Vec<String>,
    pub tags: Vec<String>,
    pub sites: Vec<String>,
    pub operations: Vec<String>,
    pub files: Vec<String>,
    pub mode: Option<Mode>,
    /// The reason for refusing every change.
    pub deny: Option<String>,
    /// The reason for letting no change run unattended.
    pub ask: Option<String>,
    #[schemars(with = "Option<Vec<String>>")]
    pub windows: Option<Vec<Window>>,
    /// Other defaults for the parameters of skills.
    pub set: Map<String, Value>,
    /// Items to add to parameters that are lists, whatever a change may alter.
    pub add: BTreeMap<String, Vec<String>>,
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
    /// What its diff names.
    pub files: Vec<String>,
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

    /// Any override that wants a person to approve it, on any of its sites.
    pub fn call_for_approval(&self, intent: &Intent) -> Option<&str> {
        intent.each_site().find_map(|site| self.overrides(intent, site).find_map(|rule| rule.ask.as_deref()))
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
        let mut settings = Map::from_iter(self.overrides(intent, site).flat_map(|rule| rule.set.clone()));
        for (name, items) in
            self.rules.overrides.iter().filter(|rule| rule.is_for(intent, site)).flat_map(|rule| &rule.add)
        {
            let before = match settings.remove(name) {
                Some(Value::Array(items)) => items,
                Some(Value::String(typed)) => typed.split(',').map(|item| item.trim().into()).collect(),
                _ => Vec::new(),
            };
            settings.insert(
                name.clone(),
                before.into_iter().chain(items.iter().map(|item| item.as_str().into())).collect(),
            );
        }
        settings
    }

    fn last_for_each_site<'a, T>(
        &'a self,
        intent: &'a Intent,
        field: fn(&'a Override) -> Option<T>,
    ) -> impl Iterator<Item = T> {
        intent.each_site().filter_map(move |site| self.overrides(intent, site).filter_map(field).last())
    }

    fn overrides<'a>(&'a self, intent: &Intent, site: Option<&str>) -> impl Iterator<Item = &'a Override> {
        self.rules.overrides.iter().filter(move |rule| rule.applies_on(intent, site))
    }
}

impl Override {
    pub fn applies_to(&self, intent: &Intent) -> bool {
        intent.each_site().any(|site| self.applies_on(intent, site))
    }

    fn applies_on(&self, intent: &Intent, site: Option<&str>) -> bool {
        self.is_for(intent, site) && covers(&self.files, &intent.files)
    }

    fn is_for(&self, intent: &Intent, site: Option<&str>) -> bool {
        covers(&self.hosts, &[&intent.host])
            && covers(&self.tags, &intent.tags)
            && covers(&self.sites, site.as_slice())
            && covers(&self.operations, &[&intent.operation])
    }

    /// For one that denies or asks, such as `deny tune-php-fpm on web1`.
    pub fn describe(&self) -> String {
        let verb = if self.deny.is_some() { "deny" } else { "ask before" };
        let part = |lead, list: &[String]| (!list.is_empty()).then(|| format!(" {lead} {}", list.join(" or ")));
        let places = part("on", &self.sites).or(part("on", &self.hosts)).unwrap_or(" everywhere".into());
        format!(
            "{verb} {}{places}{}",
            self.operations.join(", "),
            part("if it alters", &self.files).unwrap_or_default()
        )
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
