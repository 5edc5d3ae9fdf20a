//! Reads a tenant's rules, and checks them against the bundle.

use wpdoctor_core::{Override, Rules, fits, suggest};

use crate::syntax::{OverrideRule, RulesFile};
use crate::{Bundle, read_document};

impl Bundle {
    pub fn read_rules(&self, text: &str) -> Result<Rules, String> {
        let defaults = Rules::default();
        if text
            .lines()
            .map(|line| line.trim_matches(['\u{feff}', ' ', '\t']))
            .all(|line| line.is_empty() || line.starts_with('#'))
        {
            return Ok(defaults);
        }
        let RulesFile { approvals, unattended, shell, overrides, .. } =
            read_document("rules.yaml", text.as_bytes()).map_err(|problems| problems.to_string())?;
        let overrides = overrides
            .into_iter()
            .zip(1..)
            .map(|(rule, number)| self.read_override(rule).map_err(|reason| format!("override {number}: {reason}")));
        Ok(Rules {
            decide_within: approvals.decide_within.map_or(defaults.decide_within, |time| time.0),
            use_within: approvals.use_within.map_or(defaults.use_within, |time| time.0),
            second_approver: approvals.second_approver,
            unattended_times: unattended.times.unwrap_or(defaults.unattended_times),
            unattended_per: unattended.per.map_or(defaults.unattended_per, |time| time.0),
            shell,
            overrides: overrides.collect::<Result<_, _>>()?,
        })
    }

    fn read_override(&self, rule: OverrideRule) -> Result<Override, String> {
        let OverrideRule { hosts, tags, sites, operations, files, mode, deny, ask, windows, set } = rule;
        if mode.is_none() && deny.is_none() && ask.is_none() && windows.is_none() && set.is_empty() {
            return Err("it needs `mode`, `deny`, `ask`, `windows` or `set`".into());
        } else if files.is_some() && !set.is_empty() {
            return Err("`set` can't go with `files`, which are known only once a change is worked out".into());
        }
        let [hosts, tags, sites, operations, files] =
            [hosts, tags, sites, operations, files].map(Option::unwrap_or_default);
        let hinted =
            |reason: String, hint: Option<String>| hint.map_or(reason.clone(), |hint| format!("{reason}; {hint}"));
        if let Some(pattern) = operations.iter().find(|pattern| !self.operations.keys().any(|name| fits(pattern, name)))
        {
            let hint = suggest(pattern, self.operations.keys().map(String::as_str));
            return Err(hinted(format!("no operation fits `{pattern}`"), hint));
        }
        let params = || self.params.iter().chain(self.skills.values().flat_map(|skill| &skill.params));
        for (name, value) in &set {
            let mut takers = params().filter(|(known, param)| *known == name && !param.is_required()).peekable();
            if takers.peek().is_none() {
                let hint = suggest(name, params().map(|(name, _)| name.as_str()));
                return Err(hinted(format!("no skill has the parameter `{name}`"), hint));
            }
            let accepted =
                takers.try_for_each(|(_, param)| param.accept(Some(param.typed(value)), &self.types).map(drop));
            accepted.map_err(|reason| format!("{name}: {reason}"))?;
        }
        let windows = windows.map(|windows| windows.iter().map(|window| window.parse()).collect()).transpose()?;
        Ok(Override { hosts, tags, sites, operations, files, mode, deny, ask, windows, set, ..Override::default() })
    }
}
