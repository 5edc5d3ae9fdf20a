//! What `ask` has understood, or the question that it has.

use wpdoctor_core::Select;
use wpdoctor_playbook::plain_text;
use wpdoctor_runtime::{Choice, Response};

use super::{Invocation, Page};

pub fn response<'p>(page: &'p mut Page, response: &Response, invocation: &Invocation) -> &'p mut Page {
    if let Some(choice) = &response.understood {
        let lead =
            choice.model.as_ref().map_or("Understood as: ".into(), |model| format!("The model {model} takes it as: "));
        return page.paragraph(&lead, &title(choice)).line("  ", &command(choice, invocation));
    }
    page.paragraph("", response.question.as_deref().unwrap_or_default());
    for (choice, number) in response.choices.iter().zip(1..) {
        page.gap().paragraph(&format!("  {number}. "), &title(choice)).line("     ", &command(choice, invocation));
    }
    if response.choices.is_empty() {
        page.gap().paragraph("", "Name the site or the host, and what you see there:");
        page.line("  ", &invocation.command(["ask", "shop.example.com has been slow since 2pm"]));
    }
    page
}

fn title(Choice { summary, place, risk, .. }: &Choice) -> String {
    format!("{summary}, on {place}{}", if risk.changes() { format!(" ({risk})") } else { String::new() })
}

fn command(Choice { operation, select, set, missing, .. }: &Choice, invocation: &Invocation) -> String {
    let flag = |name: &str, value: &String| [format!("--{name}"), value.clone()];
    let places: Vec<_> = match select {
        Select::Site { domain, host } => {
            flag("site", domain).into_iter().chain(host.iter().flat_map(|host| flag("host", host))).collect()
        }
        Select::Sites(ids) => ids.iter().flat_map(|id| flag("site", id)).collect(),
        Select::Host(name) => flag("host", name).into(),
        Select::Tag(tag) => flag("tag", tag).into(),
        Select::With(search) => flag("with", search).into(),
        Select::All => vec!["--all".into()],
    };
    let set = set.iter().map(|(name, value)| format!("{name}={}", plain_text(value)));
    let set = set.chain(missing.iter().map(|name| format!("{name}=VALUE"))).flat_map(|setting| flag("set", &setting));
    let words = Vec::from_iter(["run".into(), operation.clone()].into_iter().chain(places).chain(set));
    invocation.command(words.iter().map(String::as_str))
}
