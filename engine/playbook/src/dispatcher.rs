//! What a host's dispatcher knows of each command: its name, its version, and the arguments that it takes.
//!
//! The dispatcher runs as root for a caller that it does not trust, so all that a call may hold is fixed here.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use wpdoctor_core::{Risk, digest};

use crate::Bundle;
use crate::launch::Way;
use crate::scope::{Missing, Scope};
use crate::syntax::{Dispatcher, Script, Template, Type, plain_text};

const VERSION_LENGTH: usize = 12;

/// Each level has the commands of those before it.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum AccessLevel {
    Readonly,
    Operator,
    Admin,
}

impl AccessLevel {
    pub(crate) fn for_risk(risk: Risk) -> Self {
        match risk {
            Risk::R0 => Self::Readonly,
            Risk::R1 | Risk::R2 => Self::Operator,
            Risk::R3 => Self::Admin,
        }
    }

    /// What a person runs to give an account this level.
    pub fn setup_command(self, account: &str) -> String {
        format!("wpdoctor host setup-script --access {self} --user {account} --public-key FILE")
    }
}

impl Bundle {
    pub(crate) fn dispatcher(&self) -> Option<&Dispatcher> {
        self.adapters.values().find_map(|adapter| adapter.dispatcher.as_ref())
    }

    pub(crate) fn dispatches(&self, launcher: &str) -> bool {
        let mut variants = self.adapters.values().filter_map(|adapter| adapter.launchers.get(launcher)).flatten();
        variants.any(|variant| variant.dispatched)
    }
}

impl Way<'_> {
    pub fn can_be_dispatched(&self) -> bool {
        self.command.runs_on_host() && self.bundle.dispatches(&self.command.launcher)
    }

    /// Free text for a command that runs as root is as good as root, whatever its tool's risk.
    pub fn level(&self) -> AccessLevel {
        let is_free = |word| self.argument(word).is_some_and(|(_, kind)| is_free(kind));
        if self.command.stdin.is_some() || self.command.words().iter().any(is_free) {
            return AccessLevel::Admin;
        }
        AccessLevel::for_risk(self.tool.risk)
    }

    /// `ADAPTER/TOOL@VERSION`. The version changes with anything that the dispatcher would run or check.
    pub fn token(&self) -> String {
        let text = self.command.loaded_script().map(Script::text);
        let version = digest(serde_json::json!([self.rules(), text]).to_string());
        format!("{}{}", self.unversioned(), &version[..VERSION_LENGTH])
    }

    fn unversioned(&self) -> String {
        format!("{}/{}@", self.adapter.name, self.name)
    }

    /// Its lines in the dispatcher's table, each as words.
    pub fn rules(&self) -> Vec<Vec<String>> {
        let mut rules = vec![vec!["seconds".into(), self.timeout().to_string()]];
        rules.extend(self.command.stdin.iter().map(|_| vec!["input".into()]));
        let script = self.command.loaded_script();
        rules.extend(script.map(|script| vec!["script".into(), script.shell.into(), script.paths[0].clone()]));
        for word in self.command.words() {
            let Some((name, kind)) = self.argument(word) else {
                rules.push(vec!["word".into(), word.constant_text().unwrap_or_default()]);
                continue;
            };
            let (verb, kind) = match kind.required() {
                Type::List(item) => ("arguments", &**item),
                _ => ("argument", kind),
            };
            let param = self.tool.params.get(name).filter(|_| !self.command.args.contains_key(name));
            let may_be_missing = param.is_some_and(|param| param.0.optional) || matches!(kind, Type::Optional(_));
            let pattern = format!("{}{}", self.pattern(kind), if may_be_missing { "|" } else { "" });
            rules.push(vec![verb.into(), name.into(), pattern]);
            for (verb, limit) in param.iter().flat_map(|param| [("least", &param.0.min), ("most", &param.0.max)]) {
                let limit = limit.clone().and_then(|limit| kind.coerce(limit, &self.bundle.types).ok());
                rules.extend(limit.map(|limit| vec![verb.into(), plain_text(&limit)]));
            }
        }
        rules
    }

    /// A word that names a field of an argument is taken for free text.
    fn argument<'a>(&'a self, word: &'a Template) -> Option<(&'a str, &'a Type)> {
        let Template::Whole(expr) = word else { return None };
        Some((&expr.source, self.command.type_of(&expr.source, self.tool).unwrap_or(&Type::Any)))
    }

    fn pattern(&self, kind: &Type) -> &str {
        match kind.required() {
            Type::Named(name) => self.bundle.types[name].pattern.written.as_str(),
            Type::Boolean => "true|false",
            Type::Integer => "0|-?[1-9][0-9]{0,17}",
            kind if kind.is_numeric() => r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?",
            Type::Path => "(?s)/.*",
            _ => "(?s).*",
        }
    }
}

fn is_free(kind: &Type) -> bool {
    match kind.required() {
        Type::List(item) => is_free(item),
        kind => matches!(kind, Type::Text | Type::Path | Type::Any | Type::Record(_)),
    }
}

impl Scope<'_> {
    /// The account, and the level of its dispatcher if it has one.
    pub(crate) fn dispatching(&self) -> (Option<String>, Option<AccessLevel>) {
        let Some(Dispatcher { account, level, .. }) = self.bundle.dispatcher() else { return (None, None) };
        (self.text(account).ok(), self.text(level).ok().and_then(|level| level.parse().ok()))
    }

    /// The host would refuse too, but a change must know before its first call.
    pub(crate) fn is_offered(&self, way: &Way) -> Result<(), Missing> {
        let offers = self.bundle.dispatcher().map(|dispatcher| self.rows(&dispatcher.offers)).transpose()?;
        let offers = Vec::from_iter(offers.iter().flatten().filter_map(|offer| offer.as_str()));
        if offers.contains(&way.token().as_str()) {
            return Ok(());
        }
        let (account, level) = self.dispatching();
        let (level, needed, tool) = (level.unwrap_or(AccessLevel::Readonly), way.level(), way.name);
        let lack = match offers.iter().any(|offer| offer.starts_with(&way.unversioned())) {
            _ if needed > level => format!("has {level} access, and {tool} takes {needed}"),
            true => format!("has another version of {tool}"),
            false => format!("was made before {tool}"),
        };
        let command = level.max(needed).setup_command(account.as_deref().unwrap_or("NAME"));
        Err(Missing::Unknown(format!("the dispatcher on {} {lack}; renew it with `{command}`", self.target().host)))
    }
}
