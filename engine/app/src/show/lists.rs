//! The replies of the commands that list things.

use serde::Serialize;
use serde_json::json;
use wpdoctor_core::{Approval, AuditEntry, Host, Incident, Memory, Plan, Token, TokenSpec, User};
use wpdoctor_playbook::{Bundle, Pending};
use wpdoctor_runtime::{OperationEntry, Site, catalogue};

use super::{Page, Reply, date_and_time, or_blank};

const ADD_A_HOST: &str = "`wpdoctor host add NAME USER@ADDRESS` adds a host and discovers its sites.";

pub fn hosts(hosts: &[Host], sites: &[Site]) -> Reply {
    list(hosts, &format!("No hosts. {ADD_A_HOST}"), ["HOST", "LOGIN", "SITES", "ADDED", "TAGS"], |host| {
        let sites = sites.iter().filter(|site| site.host == host.name).count();
        let tags = Vec::from_iter(host.tags.clone()).join(" ");
        [host.name.clone(), host.access.to_string(), sites.to_string(), date_and_time(host.added_at), tags]
    })
}

pub fn sites(sites: &[Site]) -> Reply {
    list(sites, &format!("No sites. {ADD_A_HOST}"), SITE_COLUMNS, site_row)
}

pub const SITE_COLUMNS: [&str; 4] = ["SITE", "HOST", "PATH", "ALIASES"];

pub fn site_row(site: &Site) -> [String; 4] {
    [site.domain.clone(), site.host.clone(), or_blank(site.path.as_ref()), site.aliases.join(" ")]
}

pub fn operations(bundle: &Bundle) -> Reply {
    let row = |OperationEntry { name, summary, target, risk, params, .. }: &OperationEntry| {
        let params =
            params.iter().map(|param| if param.required { param.name.clone() } else { format!("[{}]", param.name) });
        [name.clone(), risk.to_string(), target.clone(), params.collect::<Vec<_>>().join(" "), summary.clone()]
    };
    let operations = catalogue(bundle);
    let mut page = Page::for_stdout();
    page.table(["OPERATION", "RISK", "TARGET", "PARAMETERS", "SUMMARY"], operations.iter().map(row)).gap();
    for (risk, meaning) in &bundle.risks {
        page.paragraph(&format!("{risk}  "), meaning);
    }
    Reply::new(&operations, page)
}

pub fn incidents(incidents: &[Incident]) -> Reply {
    list(incidents, "No incidents.", ["INCIDENT", "STATUS", "OPENED", "WORKPLAN", "TITLE"], |incident| {
        let Incident { id, title, status, workplan, opened_at, .. } = incident;
        [id.to_string(), status.to_string(), date_and_time(*opened_at), workplan.to_string(), title.clone()]
    })
}

pub fn plans(plans: &[Plan]) -> Reply {
    list(plans, "No plans.", ["WORKPLAN", "STATUS", "STARTED", "INCIDENT", "TITLE"], |plan| {
        let Plan { id, spec, status, incident, .. } = plan;
        [id.to_string(), status.to_string(), date_and_time(spec.created_at), or_blank(*incident), spec.title.clone()]
    })
}

pub fn approvals(approvals: &[Approval]) -> Reply {
    list(approvals, "No approvals.", ["APPROVAL", "STATUS", "RISK", "WORKPLAN", "TARGET", "CHANGE"], |approval| {
        let Approval { id, status, workplan, proposal, .. } = approval;
        let others =
            if approval.covers.is_empty() { String::new() } else { format!(" and {} more", approval.covers.len()) };
        let (risk, target) = (proposal.risk.to_string(), format!("{}{others}", proposal.target));
        [id.to_string(), status.to_string(), risk, workplan.to_string(), target, proposal.summary.clone()]
    })
}

pub fn updates(pending: &[Pending]) -> Reply {
    list(pending, "No updates are known.", ["TARGET", "HOST", "NAME", "INSTALLED", "OFFERED", "OPERATION"], |each| {
        let Pending { operation, target, name, installed, offered } = each.clone();
        [target.name, target.host, name, installed, offered, operation]
    })
}

pub fn memories(memories: &[Memory]) -> Reply {
    let if_none = "No memories. `wpdoctor memory add TEXT` adds one.";
    list(
        memories,
        if_none,
        ["MEMORY", "STATUS", "AUTHORITY", "ABOUT", "FACT"],
        |Memory { id, status, lesson, .. }| {
            [
                id.to_string(),
                status.to_string(),
                lesson.authority.to_string(),
                super::memory::about(lesson),
                lesson.fact.clone(),
            ]
        },
    )
}

pub fn audit(entries: &[AuditEntry]) -> Reply {
    let header = ["TIME", "WORKPLAN", "ACTOR", "ACTION", "TARGET", "DECISION", "RESULT"];
    list(entries, "Nothing has been done yet.", header, |AuditEntry { at, workplan, act, .. }| {
        let action = format!("{} {}", act.action, or_blank(act.tool.as_ref()));
        let (target, decision) = (or_blank(act.target.as_ref()), or_blank(act.decision.as_ref()));
        let result = super::citing(&act.result, act.evidence.as_slice());
        [date_and_time(*at), or_blank(*workplan), act.actor.clone(), action, target, decision, result]
    })
}

pub fn allowlist(operations: &[String]) -> Reply {
    let entries: Vec<_> = operations.iter().map(|name| json!({ "operation": name })).collect();
    list(&entries, "The allowlist is empty.", ["OPERATION"], |entry| [or_blank(entry["operation"].as_str())])
}

pub fn users(users: &[User]) -> Reply {
    list(users, "No users. `wpdoctor user add NAME --role admin` adds one.", ["USER", "ROLE", "SAVED"], |user| {
        [user.name.clone(), user.role.to_string(), date_and_time(user.created_at)]
    })
}

pub fn tokens(tokens: &[Token]) -> Reply {
    list(
        tokens,
        "No tokens.",
        ["TOKEN", "NAME", "ROLE", "KIND", "CREATED", "ENDS"],
        |Token { id, spec, revoked_at }| {
            let TokenSpec { name, role, session, created_at, expires_at, .. } = spec;
            let revoked = revoked_at.map(|at| format!("revoked {}", date_and_time(at)));
            let (kind, end) = (if *session { "session" } else { "token" }, revoked.or(expires_at.map(date_and_time)));
            [id.to_string(), name.clone(), role.to_string(), kind.into(), date_and_time(*created_at), or_blank(end)]
        },
    )
}

pub(super) fn list<T: Serialize, const N: usize>(
    items: &[T],
    if_none: &str,
    header: [&str; N],
    row: impl Fn(&T) -> [String; N],
) -> Reply {
    if items.is_empty() {
        return Reply::saying(&items, if_none);
    }
    let mut page = Page::for_stdout();
    page.table(header, items.iter().map(row));
    Reply::new(&items, page)
}
