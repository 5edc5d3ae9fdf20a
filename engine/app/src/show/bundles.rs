//! A tenant's bundles, and what another one would change.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::json;
use wpdoctor_core::{BUILT_IN, Installed, Shelf, Signer, some_of};
use wpdoctor_playbook::Difference;
use wpdoctor_playbook::syntax::ENGINE_VERSION;

use super::{Page, Reply, date_and_time};
use crate::eval::{Replayed, Sameness};

/// A host whose dispatcher lacks some of a bundle's commands.
#[derive(Serialize)]
pub struct Renewal {
    pub host: String,
    pub tools: BTreeSet<String>,
    pub command: String,
}

pub fn installed(shelf: &Shelf) -> Reply {
    let (is_pinned, mut page) = (|bundle: &Installed| shelf.pinned() == Some(bundle), Page::for_stdout());
    let mark = |is_in_force: bool| String::from(if is_in_force { "in force" } else { "" });
    let row = |bundle: &Installed| {
        let signer = bundle.signer.as_ref().map_or("nobody".into(), |signer| signer.name.clone());
        let installed = format!("{} by {}", date_and_time(bundle.installed_at), bundle.installed_by);
        [bundle.label(), mark(is_pinned(bundle)), bundle.digest[..12].into(), signer, installed]
    };
    let built_in = [
        BUILT_IN.into(),
        mark(shelf.pinned().is_none()),
        "".into(),
        "".into(),
        format!("with WPDoctor {ENGINE_VERSION}"),
    ];
    page.table(
        ["BUNDLE", "", "DIGEST", "SIGNED BY", "INSTALLED"],
        [built_in].into_iter().chain(shelf.bundles.iter().map(row)),
    );
    let entry = |bundle: &Installed| {
        let mut entry = json!(bundle);
        entry["pinned"] = is_pinned(bundle).into();
        entry
    };
    Reply::new(&Vec::from_iter(shelf.bundles.iter().map(entry)), page)
}

pub fn signers(signers: &[Signer]) -> Reply {
    if signers.is_empty() {
        return Reply::saying(&signers, "No key is trusted. `wpdoctor bundle trust KEY.pub` adds one.");
    }
    let mut page = Page::for_stdout();
    page.table(["KEY", "FINGERPRINT"], signers.iter().map(|key| [key.name.clone(), key.fingerprint.clone()]));
    Reply::new(&signers, page)
}

pub fn differences(differences: &[Difference], renewals: &[Renewal]) -> Reply {
    let mut page = Page::for_stdout();
    if differences.is_empty() {
        page.paragraph("", "The two bundles mean the same.");
    }
    for group in differences.chunk_by(|a, b| a.topic == b.topic) {
        page.heading(&group[0].topic.to_string());
        group.iter().for_each(|each| _ = page.paragraph("  - ", &format!("{} {}", each.subject, each.detail)));
    }
    for Renewal { host, tools, command } in renewals {
        let tools = some_of(tools.iter().map(String::as_str));
        page.heading(&format!("The dispatcher on {host} must be renewed, for {tools}. After the pin:"));
        page.line("    ", command);
    }
    Reply::new(&json!({ "differences": differences, "renewals": renewals }), page)
}

pub fn trials(replays: &[Replayed]) -> Reply {
    let (with, mut page) = (|wanted| replays.iter().filter(move |replay| replay.result == wanted), Page::for_stdout());
    for (result, heading) in
        [(Sameness::Changed, "These diagnoses change"), (Sameness::Unreplayable, "These can't be replayed")]
    {
        if with(result).next().is_some() {
            page.heading(heading);
        }
        for replay in with(result) {
            let id = replay
                .incident
                .map_or(replay.workplan.to_string(), |incident| format!("{incident}, {}", replay.workplan));
            page.paragraph("  ", &format!("{id}: {} on {}", replay.operation, replay.target));
            page.paragraph("      was: ", &replay.before);
            replay.after.iter().for_each(|after| _ = page.paragraph("      now: ", after));
            replay.reason.iter().for_each(|reason| _ = page.paragraph("      why: ", reason));
        }
    }
    let [same, changed, lost] =
        [Sameness::Same, Sameness::Changed, Sameness::Unreplayable].map(|each| with(each).count());
    page.heading(&match replays.len() {
        0 => "There are no past diagnoses to replay.".into(),
        all => format!("Past diagnoses: {all}. The same: {same}. Changed: {changed}. Not replayable: {lost}."),
    });
    Reply::new(&replays, page)
}
