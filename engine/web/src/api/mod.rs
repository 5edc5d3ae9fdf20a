//! The route table: every route, and the least role that may use it.

mod accounts;
mod ask;
mod bundles;
mod estate;
mod incidents;
mod memory;
mod records;
mod reports;
mod rules;
mod stream;
mod watch;
mod work;

pub use records::audit_lines;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::UserRole::{Admin, Monitor, Operator, Viewer};

use crate::route::Route;

#[rustfmt::skip]
pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /health", None, "Say whether WPDoctor can work", estate::health),
        Route::new("POST /sessions", None, "Sign in, for a token that lasts 12 hours", accounts::sign_in),

        Route::new("GET /openapi.json", Viewer, "Describe this API", estate::openapi),
        Route::new("GET /overview", Viewer, "Show what needs a person, and count the rest", estate::overview),
        Route::new("GET /hosts", Viewer, "List the hosts", estate::hosts),
        Route::new("GET /hosts/{id}", Viewer, "Show a host, with its sites and services", estate::host),
        Route::new("GET /sites", Viewer, "List the sites", estate::sites),
        Route::new("GET /sites/{id}", Viewer, "Show a site, by DOMAIN or DOMAIN@HOST", estate::site),
        Route::new("GET /operations", Viewer, "List what can be run", estate::operations),
        Route::new("GET /mode", Viewer, "Show how far WPDoctor may go by itself", estate::mode),
        Route::new("PUT /mode", Admin, "Set how far WPDoctor may go by itself", estate::set_mode),
        Route::new("GET /rules", Viewer, "Show the tenant's rules", rules::show),
        Route::new("PUT /rules", Admin, "Replace the tenant's rules", rules::set),
        Route::new("GET /freeze", Viewer, "Say whether changes are frozen", rules::freeze),
        Route::new("PUT /freeze", Operator, "Keep any new change from beginning", rules::start_freeze),
        Route::new("DELETE /freeze", Admin, "Let changes begin again", rules::lift_freeze),
        Route::new("GET /bundles", Viewer, "Show the installed bundles, the pins and the trusted keys", bundles::show),
        Route::new("PUT /bundles/pin", Admin, "Start all new work on an installed bundle", bundles::pin),
        Route::new("POST /bundles/rollback", Admin, "Take the last pin back", bundles::roll_back),
        Route::new("GET /updates", Viewer, "List the updates that sites have been offered", estate::updates),

        Route::new("POST /ask", Operator, "Investigate a complaint, or get a question about it", ask::ask),
        Route::new("GET /incidents", Viewer, "List incidents", incidents::list),
        Route::new("GET /incidents/{id}", Viewer, "Show an incident, with its latest plan", incidents::show),
        Route::new("POST /incidents/{id}/acknowledge", Operator, "Take an incident on", incidents::acknowledge),
        Route::new("POST /incidents/{id}/notes", Operator, "Add a note to an incident's story", incidents::note),
        Route::new("POST /incidents/{id}/recheck", Operator, "Investigate again, in a new plan", incidents::recheck),
        Route::new("POST /incidents/{id}/close", Operator, "Declare an incident resolved", incidents::close),

        Route::new("GET /workplans", Viewer, "List plans", work::plans),
        Route::new("POST /workplans", Operator, "Start an operation", work::start),
        Route::new("GET /workplans/{id}", Viewer, "Show a plan, with its tasks and results", work::plan),
        Route::new("POST /workplans/{id}/pause", Operator, "Start no more of a plan's tasks", work::pause),
        Route::new("POST /workplans/{id}/resume", Operator, "Let a paused plan go on", work::resume),
        Route::new("POST /workplans/{id}/cancel", Operator, "End a plan, but no change that has begun", work::cancel),
        Route::new("POST /workplans/{id}/rollback", Operator, "Take a plan's changes back, in a new plan", work::roll_back),
        Route::new("GET /tasks", Viewer, "List tasks", work::tasks),
        Route::new("GET /tasks/{id}", Viewer, "Show a task, with its attempts", work::task),
        Route::new("POST /tasks/{id}/retry", Operator, "Try a failed or blocked task again", work::retry_task),
        Route::new("POST /tasks/{id}/cancel", Operator, "Cancel one task", work::cancel_task),
        Route::new("GET /approvals", Viewer, "List approvals", work::approvals),
        Route::new("GET /approvals/{id}", Viewer, "Show an approval, with its exact calls", work::approval),
        Route::new("POST /approvals/{id}/approve", Operator, "Approve a change", work::approve),
        Route::new("POST /approvals/{id}/deny", Operator, "Refuse a change", work::deny),

        Route::new("GET /schedules", Viewer, "List the schedules", watch::schedules),
        Route::new("PUT /schedules/{id}", Operator, "Add or replace a schedule", watch::save_schedule),
        Route::new("POST /schedules/{id}/pause", Operator, "Start no more of its runs", watch::pause_schedule),
        Route::new("POST /schedules/{id}/resume", Operator, "Let a schedule run again", watch::resume_schedule),
        Route::new("DELETE /schedules/{id}", Operator, "Remove a schedule", watch::remove_schedule),
        Route::new("GET /alerts", Viewer, "List each host's alerts", watch::alarms),
        Route::new("POST /alerts/{id}", Monitor, "Take a request of the monitor of that name", watch::take_alerts),
        Route::new("GET /notifications", Viewer, "List the notifications", watch::notifications),

        Route::new("GET /reports", Viewer, "List the latest plans that have an estate report", reports::list),
        Route::new("GET /reports/{id}", Viewer, "Show a plan's estate report", reports::show),
        Route::new("GET /reports/{id}/markdown", Viewer, "Give it as Markdown", reports::markdown),
        Route::new("GET /reports/{id}/csv", Viewer, "Give it as CSV", reports::csv),
        Route::new("GET /mutes", Viewer, "List the mutes that are in force", reports::mutes),
        Route::new("POST /mutes", Operator, "Mute a problem for a while", reports::mute),
        Route::new("DELETE /mutes/{id}", Operator, "End a mute", reports::unmute),
        Route::new("GET /search", Viewer, "Find the sites that run something", reports::search),

        Route::new("GET /memories", Viewer, "List or search the memories", memory::list),
        Route::new("POST /memories", Operator, "Have something remembered", memory::add),
        Route::new("GET /memories/{id}", Viewer, "Show a memory, with its sources", memory::show),
        Route::new("PUT /memories/{id}", Operator, "Put other words in a memory's place", memory::correct),
        Route::new("POST /memories/{id}/confirm", Admin, "Make policy of a memory's rule", memory::confirm),
        Route::new("DELETE /memories/{id}", Operator, "Forget a memory", memory::forget),

        Route::new("GET /activity", Viewer, "List the narration", records::activity),
        Route::new("GET /events/stream", Viewer, "Follow the narration, as server-sent events", stream::events),
        Route::new("GET /evidence", Viewer, "List what hosts answered", records::evidence_list),
        Route::new("GET /evidence/{id}", Viewer, "Show one answer whole", records::evidence),
        Route::new("GET /artifacts", Viewer, "List the large outputs", records::artifacts),
        Route::new("GET /artifacts/{id}", Viewer, "Give a large output's text", records::artifact),
        Route::new("GET /audit", Viewer, "List the audit trail", records::audit),
        Route::new("GET /audit/verify", Viewer, "Check the audit trail's chain", records::verify_audit),
        Route::new("GET /audit/export", Viewer, "Give every audit entry with its link", records::export_audit),

        Route::new("GET /me", Viewer, "Say who is calling", accounts::me),
        Route::new("DELETE /sessions/current", Viewer, "Sign out", accounts::sign_out),
        Route::new("GET /users", Admin, "List the users", accounts::users),
        Route::new("PUT /users/{id}", Admin, "Add a user, or replace one's password and role", accounts::save_user),
        Route::new("DELETE /users/{id}", Admin, "Remove a user, and end their sessions", accounts::remove_user),
        Route::new("GET /tokens", Admin, "List the tokens and sessions", accounts::tokens),
        Route::new("POST /tokens", Admin, "Make a token", accounts::create_token),
        Route::new("DELETE /tokens/{id}", Admin, "Revoke a token or a session", accounts::revoke_token),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Comment {
    /// A reason, for the audit trail.
    comment: Option<String>,
}
