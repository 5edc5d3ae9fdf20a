//! Chooses the adapter that runs a tool on a target, and the launcher that starts its command.

use crate::Bundle;
use crate::scope::{Missing, Scope};
use crate::syntax::{Adapter, CommandRule, Launcher, Tool};

/// One adapter's command for one tool.
pub(crate) struct Way<'b> {
    pub bundle: &'b Bundle,
    pub adapter: &'b Adapter,
    pub name: &'b str,
    pub tool: &'b Tool,
    pub command: &'b CommandRule,
}

impl Bundle {
    pub(crate) fn ways(&self) -> impl Iterator<Item = Way<'_>> {
        self.adapters.values().flat_map(|any| any.commands.keys().filter_map(|tool| Way::of(self, any, tool)))
    }
}

impl<'b> Way<'b> {
    pub fn of(bundle: &'b Bundle, adapter: &'b Adapter, tool: &str) -> Option<Self> {
        let (name, command) = adapter.commands.get_key_value(tool)?;
        Some(Self { bundle, adapter, name, tool: &bundle.tools[name], command })
    }

    /// In whole seconds.
    pub fn timeout(&self) -> u64 {
        self.command.timeout.unwrap_or(self.bundle.limits.timeout).0.as_secs_f64().ceil().max(1.0) as u64
    }
}

impl<'b> Scope<'b> {
    /// By the adapter that found the target, or else by one that found what it uses, or else by any.
    pub(crate) fn way_to(&self, tool: &str) -> Result<Way<'b>, Missing> {
        let Self { bundle, .. } = *self;
        let finders = self.inventory.connected(self.target()).into_iter().filter_map(|found| found.adapter.as_ref());
        let others = |last_resort| bundle.adapters.values().filter(move |adapter| adapter.last_resort == last_resort);
        let adapters = finders.filter_map(|name| bundle.adapters.get(name)).chain(others(false)).chain(others(true));
        let mut usable = adapters.filter(|adapter| self.allows(&adapter.requires).is_ok());
        let found = usable.find_map(|adapter| Way::of(bundle, adapter, tool));
        found.ok_or_else(|| Missing::Unknown(format!("no adapter can run {tool} on {}", self.target())))
    }

    /// The first variant whose capabilities are present. A dispatcher that lacks the command is not passed over for
    /// a variant with fewer rights, which would hide that it needs renewing.
    pub(crate) fn launcher(&self, way: &Way<'b>) -> Result<&'b Launcher, Missing> {
        let (name, host) = (&way.command.launcher, &self.target().host);
        let own = self.inventory.get(&self.target().kind, &self.target().key).and_then(|found| found.adapter.as_ref());
        let own = own.and_then(|name| self.bundle.adapters.get(name));
        let mut adapters = own.into_iter().chain([way.adapter]).chain(self.bundle.adapters.values());
        let variants = adapters.find_map(|adapter| adapter.launchers.get(name)).map_or(&[][..], Vec::as_slice);
        let present =
            |capability: &String| self.inventory.capability(self.target(), capability).is_some_and(|has| has.value);
        match variants.iter().find(|variant| variant.requires.iter().all(present)) {
            Some(launcher) if launcher.dispatched => self.is_offered(way).map(|()| launcher),
            Some(launcher) => Ok(launcher),
            None => Err(Missing::Unknown(format!(
                "the login can't act as {name}; `wpdoctor host check {host}` says how to allow that"
            ))),
        }
    }
}
