//! What a host's login allows.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde_json::json;
use wpdoctor_core::{Access, Gap, Host};
use wpdoctor_playbook::{Allowance, Allowed, Extent};

use super::report::{gaps, section};
use super::{Page, Reply};

/// For a login that has no dispatcher, and may be somebody's own.
const NEW_ACCOUNT: &str = "wpdoctor";

pub fn allowance(host: &Host, allowance: &Allowance, not_checked: &[Gap]) -> Reply {
    let (mut page, Allowance { dispatcher, reads, changes }) = (Page::for_stdout(), allowance);
    let through = dispatcher.map(|level| format!(", with a dispatcher at the {level} level")).unwrap_or_default();
    page.paragraph("", &format!("{} is reached as {}{through}.", host.name, host.access));
    let allowed = |all: &[Allowed]| {
        Vec::from_iter(all.iter().filter(|each| each.verdict.allowed == Extent::Yes).map(|each| each.what.clone()))
    };
    page.paragraph("", &format!("It can make {} of the {} kinds of read.", allowed(reads).len(), reads.len()));
    if !allowed(changes).is_empty() {
        page.heading("It can make these changes, once policy allows them")
            .paragraph("  ", &allowed(changes).join(", "));
    }
    for (heading, all, extent) in [
        ("It can read in part", reads, Extent::Partly),
        ("It may fail to make these changes", changes, Extent::Partly),
        ("It can't read", reads, Extent::No),
        ("It can't make these changes", changes, Extent::No),
    ] {
        section(
            &mut page,
            heading,
            all.iter().filter(|each| each.verdict.allowed == extent).map(|each| each.what.clone()),
        );
    }
    gaps(&mut page, not_checked);

    let is_outdated = |each: &Allowed| each.verdict.takes.is_some_and(|takes| Some(takes) <= *dispatcher);
    if reads.iter().chain(changes).any(is_outdated) {
        page.heading("The dispatcher was made from another bundle, and runs only the tools that are still the same.");
    }
    let account = if dispatcher.is_some() { &host.access.user } else { NEW_ACCOUNT };
    // A script replaces the dispatcher, so none is offered that would lower its level.
    let needs = |each: &Allowed| each.verdict.takes.map(|level| level.max(dispatcher.unwrap_or(level)));
    let mut commands = BTreeMap::from_iter(reads.iter().filter_map(needs).max().map(|level| (level, Vec::new())));
    for change in changes {
        if let Some(level) = needs(change) {
            commands.entry(level).or_default().push(change.what.as_str());
        }
    }
    for (level, gained) in &commands {
        let purpose =
            if gained.is_empty() { "read all of it".into() } else { format!("run {} too", gained.join(", ")) };
        page.heading(&format!("To {purpose}, have the host's root run what this prints:"));
        page.line("    ", &level.setup_command(account));
    }
    if dispatcher.is_none() && !commands.is_empty() {
        let again = Access { user: account.into(), ..host.access.clone() };
        let again = format!("wpdoctor host add {} {again} --key FILE --replace", host.name);
        page.heading("Then log in with the new account:").line("    ", &again);
    }
    let unexplained = |each: &&Allowed| each.verdict.takes.is_none();
    let reasons = reads.iter().chain(changes).filter(unexplained).filter_map(|each| each.verdict.reason.clone());
    section(&mut page, "No setup script would change this", IndexSet::<_>::from_iter(reasons).into_iter());

    let first_to_change = commands.iter().find(|(_, gained)| !gained.is_empty());
    let setup = first_to_change.or(commands.first_key_value()).map(|(level, _)| level.setup_command(account));
    let document = json!({
        "host": host.name, "dispatcher": dispatcher, "reads": reads, "changes": changes, "not_checked": not_checked, "setup": setup,
    });
    Reply::new(&document, page)
}
