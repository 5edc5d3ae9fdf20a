//! The table of pages: every path, and the least role that may use it. A `POST` is a form, and answers with the
//! page to go to.

mod approvals;
mod ask;
mod bundles;
mod customer_report;
mod estate;
mod evidence;
mod first_run;
mod incidents;
mod memory;
mod new_host;
mod operations;
mod overview;
mod pager;
mod plans;
mod records;
mod reports;
mod session;
mod settings;
mod tasks;
mod updates;
mod visit;
mod watch;

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::routing::{any, get};
pub use first_run::Invitation;
use wpdoctor_core::UserRole::{Admin, Operator, Viewer};

use self::visit::{Page, Shown, Visit};
use crate::problem::Problem;
use crate::server::Server;
use crate::view::static_file;

#[rustfmt::skip]
fn pages() -> Vec<Page> {
    vec![
        Page::new("GET /setup", None, first_run::form),
        Page::new("POST /setup", None, first_run::create_admin),
        Page::new("GET /sign-in", None, session::form),
        Page::new("POST /sign-in", None, session::sign_in),
        Page::new("POST /sign-out", Viewer, session::sign_out),

        Page::new("GET /", Viewer, overview::show),
        Page::new("GET /pulse", Viewer, overview::pulse),
        Page::new("GET /ask", Viewer, ask::form),
        Page::new("POST /ask", Operator, ask::ask),

        Page::new("GET /incidents", Viewer, incidents::list),
        Page::new("GET /incidents/{id}", Viewer, incidents::show),
        Page::new("GET /incidents/{id}/report", Viewer, customer_report::download),
        Page::new("POST /incidents/{id}/acknowledge", Operator, incidents::acknowledge),
        Page::new("POST /incidents/{id}/notes", Operator, incidents::note),
        Page::new("POST /incidents/{id}/recheck", Operator, incidents::recheck),
        Page::new("POST /incidents/{id}/close", Operator, incidents::close),

        Page::new("GET /approvals", Viewer, approvals::list),
        Page::new("GET /approvals/{id}", Viewer, approvals::show),
        Page::new("POST /approvals/{id}/approve", Operator, approvals::approve),
        Page::new("POST /approvals/{id}/deny", Operator, approvals::deny),

        Page::new("GET /tasks", Viewer, tasks::board),
        Page::new("GET /tasks/{id}", Viewer, tasks::show),
        Page::new("POST /tasks/{id}/retry", Operator, tasks::retry),
        Page::new("POST /tasks/{id}/cancel", Operator, tasks::cancel),

        Page::new("GET /workplans", Viewer, plans::list),
        Page::new("GET /workplans/{id}", Viewer, plans::show),
        Page::new("POST /workplans/{id}/pause", Operator, plans::pause),
        Page::new("POST /workplans/{id}/resume", Operator, plans::resume),
        Page::new("POST /workplans/{id}/cancel", Operator, plans::cancel),
        Page::new("POST /workplans/{id}/rollback", Operator, plans::roll_back),

        Page::new("GET /activity", Viewer, records::activity),
        Page::new("GET /audit", Viewer, records::audit),
        Page::new("GET /audit/verify", Viewer, records::verify_audit),
        Page::new("GET /audit/export", Viewer, records::export_audit),
        Page::new("GET /evidence/{id}", Viewer, evidence::show),
        Page::new("GET /evidence/{id}/output", Viewer, evidence::download),

        Page::new("GET /hosts", Viewer, estate::hosts),
        Page::new("GET /hosts/{id}", Viewer, estate::host),
        Page::new("POST /hosts/{id}/discover", Operator, new_host::discover_again),
        Page::new("GET /add-host", Admin, new_host::form),
        Page::new("POST /add-host", Admin, new_host::offer_key),
        Page::new("POST /add-host/confirm", Admin, new_host::add),
        Page::new("GET /sites", Viewer, estate::sites),
        Page::new("GET /sites/{id}", Viewer, estate::site),
        Page::new("GET /updates", Viewer, updates::list),
        Page::new("GET /updates/{id}", Viewer, updates::form),
        Page::new("POST /updates/{id}", Operator, updates::start),

        Page::new("GET /search", Viewer, reports::search),
        Page::new("GET /reports", Viewer, reports::list),
        Page::new("GET /reports/{id}", Viewer, reports::show),
        Page::new("GET /reports/{id}/file", Viewer, reports::file),
        Page::new("POST /reports/{id}/mute", Operator, reports::mute),
        Page::new("POST /mutes/{id}/remove", Operator, reports::unmute),
        Page::new("GET /alerts", Viewer, watch::alerts),
        Page::new("GET /schedules", Viewer, watch::schedules),
        Page::new("POST /schedules", Operator, watch::save_schedule),
        Page::new("POST /schedules/{id}/pause", Operator, watch::pause_schedule),
        Page::new("POST /schedules/{id}/resume", Operator, watch::resume_schedule),
        Page::new("POST /schedules/{id}/remove", Operator, watch::remove_schedule),

        Page::new("GET /memory", Viewer, memory::list),
        Page::new("POST /memory", Operator, memory::add),
        Page::new("GET /memory/{id}", Viewer, memory::show),
        Page::new("POST /memory/{id}/correct", Operator, memory::correct),
        Page::new("POST /memory/{id}/confirm", Admin, memory::confirm),
        Page::new("POST /memory/{id}/forget", Operator, memory::forget),

        Page::new("GET /operations", Viewer, operations::list),
        Page::new("GET /operations/{id}", Viewer, operations::form),
        Page::new("POST /operations/{id}", Operator, operations::run),

        Page::new("GET /bundles", Viewer, bundles::list),
        Page::new("POST /bundles/{id}/pin", Admin, bundles::pin),
        Page::new("POST /bundles/rollback", Admin, bundles::roll_back),

        Page::new("GET /settings", Viewer, settings::show),
        Page::new("POST /settings/mode", Admin, settings::set_mode),
        Page::new("POST /settings/rules", Admin, settings::set_rules),
        Page::new("POST /settings/freeze", Operator, settings::freeze),
        Page::new("POST /settings/freeze/lift", Admin, settings::lift_freeze),
        Page::new("POST /settings/users", Admin, settings::save_user),
        Page::new("POST /settings/users/{id}/remove", Admin, settings::remove_user),
        Page::new("POST /settings/tokens", Admin, settings::create_token),
        Page::new("POST /settings/tokens/{id}/revoke", Admin, settings::revoke_token),
    ]
}

pub(crate) fn router(server: &Arc<Server>) -> Router {
    let router = pages().into_iter().fold(Router::new(), |router, page| page.mount(router, server.clone()));
    let missing = any(Page::new("GET /", Viewer, missing).handler(server.clone()));
    router
        .route("/static/{version}/{*name}", get(async |Path((_, name)): Path<(String, String)>| static_file(&name)))
        .method_not_allowed_fallback(missing.clone())
        .fallback(missing)
}

async fn missing(_: Visit) -> Shown {
    Err(Problem::new(StatusCode::NOT_FOUND, "there is no such page"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_ways_in_are_open_and_a_viewer_can_send_no_form_but_to_leave() {
        let lines = |keep: fn(&Page) -> bool| Vec::from_iter(pages().into_iter().filter(keep).map(|page| page.line));
        assert_eq!(lines(|page| page.role.is_none()), ["GET /setup", "POST /setup", "GET /sign-in", "POST /sign-in"]);
        assert_eq!(lines(|page| page.role == Some(Viewer) && !page.line.starts_with("GET ")), ["POST /sign-out"]);
    }
}
