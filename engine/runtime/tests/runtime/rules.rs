use wpdoctor_core::{ApprovalStatus, Clock, Filter, Mode, PlanStatus, Select, UserRole, Verdict};
use wpdoctor_runtime::{Error, Request};

use crate::host::Reaction;
use crate::world::World;

async fn on_autopilot(rules: &str) -> World {
    let world = World::new(Mode::Autopilot, &[]).await;
    world.engine.allow("raise", true, "person").await.unwrap();
    world.set_rules(rules).await;
    world
}

#[tokio::test]
async fn a_dry_run_shows_the_calls_and_the_decision_in_every_mode_and_only_reads() {
    let world = on_autopilot("").await;
    for (mode, verdict) in
        [(Mode::Readonly, Verdict::Deny), (Mode::Copilot, Verdict::Ask), (Mode::Autopilot, Verdict::Allow)]
    {
        world.engine.store().set_mode(mode, "person").await.unwrap();
        let request = Request { dry_run: true, ..Request::new("raise", Select::All, "person") };
        let report = world.drive(world.engine.start(request).await.unwrap()).await;
        assert_eq!((report.workplan.status, report.approvals.len()), (PlanStatus::Completed, 0));
        assert_eq!(report.changes[0].decision.as_ref().unwrap().verdict, verdict);
        assert_eq!(report.changes[0].proposal.as_ref().unwrap().apply[0].command, "set 4");
        assert_eq!(world.host.take_commands(), ["get"]);
    }
}

#[tokio::test]
async fn a_repair_loop_is_put_to_a_person_until_its_period_has_passed() {
    let world = on_autopilot("unattended: { times: 2, per: 1h }").await;
    let mut statuses = Vec::new();
    for hours in [0, 0, 0, 2] {
        world.host.jump_clock(hours);
        statuses.push(world.run("raise").await.workplan.status);
    }
    assert_eq!(statuses, [PlanStatus::Completed, PlanStatus::Completed, PlanStatus::Waiting, PlanStatus::Completed]);
}

#[tokio::test]
async fn a_caution_keeps_a_change_from_running_unattended() {
    let mut world = on_autopilot("").await;
    world.edit("raise.yaml", "  undo:", "  cautions: [{ when: current.value > 1, say: Mind the gap. }]\n  undo:");
    assert_eq!(world.run("raise").await.approvals[0].proposal.cautions, ["Mind the gap."]);
}

#[tokio::test]
async fn an_override_holds_only_where_it_matches() {
    for (rule, status) in [
        ("{ sites: [SH*], mode: copilot }", PlanStatus::Waiting),
        ("{ hosts: [web1], mode: readonly }", PlanStatus::Failed),
        ("{ operations: [raise], deny: Never }", PlanStatus::Failed),
        ("{ hosts: [web1], sites: [blog], deny: Never }", PlanStatus::Completed),
        ("{ tags: [production], mode: readonly }", PlanStatus::Completed),
        ("{ mode: readonly }, { sites: [shop], mode: autopilot }", PlanStatus::Completed),
    ] {
        let world = on_autopilot(&format!("overrides: [{rule}]")).await;
        assert_eq!(world.run("raise").await.workplan.status, status, "{rule}");
        assert_eq!(world.host.take_commands().len() > 1, status == PlanStatus::Completed, "{rule}");
    }
}

#[tokio::test]
async fn an_override_sets_a_skills_parameter_for_its_site() {
    let mut world = on_autopilot("").await;
    world.edit("triage.yaml", "steps:", "params: { log: { type: text, default: errors } }\nsteps:");
    world.edit("triage.yaml", "log: errors", "log: '{{ log }}'");
    world.set_rules("overrides: [{ sites: [shop], set: { log: own } }, { sites: [blog], set: { log: other } }]").await;
    world.run("raise").await;
    assert_eq!(world.host.take_commands().pop().unwrap(), "read own");
}

#[tokio::test]
async fn a_change_waits_for_its_window_and_leaves_the_host_alone_meanwhile() {
    // The played clock starts on a Friday, at 08:00 UTC.
    let world = on_autopilot("overrides: [{ windows: ['Fri 10:00-11:00 Europe/Berlin'] }]").await;
    assert_eq!(world.run("raise").await.workplan.status, PlanStatus::Completed);
    assert_eq!(world.host.now().strftime("%a %H:%M").to_string(), "Fri 09:00");
    assert_eq!(world.host.take_commands()[..3], ["get", "get", "save"]);
}

#[tokio::test]
async fn a_freeze_stops_new_and_approved_changes_but_none_that_has_begun() {
    let world = World::new(Mode::Copilot, &[]).await;
    let (begun, approved) = (world.run("raise").await, world.run("raise").await);
    let plan = world.approve(&begun).await;
    world.host.on("reload", Reaction::Hang);
    let freeze = async {
        world.host.hangs(1).await;
        world.approve(&approved).await;
        world.engine.freeze("Sale".into(), "person").await.unwrap();
        world.host.on("reload", crate::host::SUCCEED);
    };
    assert_eq!(tokio::join!(world.drive(plan), freeze).0.workplan.status, PlanStatus::Completed);
    assert_eq!(world.drive(approved.workplan.id).await.workplan.status, PlanStatus::Failed);
    assert!(matches!(world.start("raise").await, Err(Error::Refused(reason)) if reason.contains("Sale")));
    assert_eq!(world.run("investigate").await.workplan.status, PlanStatus::Completed);
}

#[tokio::test]
async fn an_approval_expires_unanswered_and_goes_stale_unused() {
    let world = World::new(Mode::Copilot, &[]).await;
    world.set_rules("approvals: { decide_within: 1h, use_within: 3h }").await;
    let report = world.run("raise").await;
    world.host.jump_clock(2);
    assert!(world.engine.approve(report.approvals[0].id, "person", UserRole::Admin, None).await.is_err());
    let report = world.drive(report.workplan.id).await;
    assert_eq!((report.workplan.status, report.approvals[0].status), (PlanStatus::Cancelled, ApprovalStatus::Expired));

    let plan = world.approve(&world.run("raise").await).await;
    world.host.jump_clock(4);
    let statuses: Vec<_> = world.drive(plan).await.approvals.iter().map(|approval| approval.status).collect();
    assert_eq!(statuses, [ApprovalStatus::Void, ApprovalStatus::Pending]);
    assert_eq!(world.host.take_commands(), ["get"]);
}

#[tokio::test]
async fn a_second_approver_must_be_another_person() {
    let world = World::new(Mode::Copilot, &[]).await;
    world.set_rules("approvals: { second_approver: R1 }").await;
    let id = world.run("raise").await.approvals[0].id;
    let approve = |by| world.engine.approve(id, by, UserRole::Operator, None);
    assert_eq!(world.drive(approve("user:one").await.unwrap()).await.workplan.status, PlanStatus::Waiting);
    assert!(approve("user:one").await.is_err() && approve("token:ONE").await.is_err());
    assert_eq!(world.drive(approve("user:two").await.unwrap()).await.workplan.status, PlanStatus::Completed);
}

#[tokio::test]
async fn the_shell_is_off_until_allowed_and_then_takes_an_admin_and_an_approval_each_time() {
    let mut world = on_autopilot("").await;
    world.edit("tools.yaml", "summary: Write the setting,", "summary: Write the setting, shell: true,");
    let start = |role| world.engine.start(Request { role, ..Request::new("raise", Select::All, "person") });
    assert!(matches!(start(UserRole::Admin).await, Err(Error::Refused(_))));
    world.set_rules("shell: true").await;
    assert!(matches!(start(UserRole::Operator).await, Err(Error::Refused(_))));

    let id = world.drive(start(UserRole::Admin).await.unwrap()).await.approvals[0].id;
    assert!(world.engine.approve(id, "person", UserRole::Operator, None).await.is_err());
    let plan = world.engine.approve(id, "person", UserRole::Admin, None).await.unwrap();
    assert_eq!(world.drive(plan).await.workplan.status, PlanStatus::Completed);
    let audit = world.engine.store().audit_trail(Filter::plan(plan)).await.unwrap();
    assert!(audit.iter().any(|entry| entry.act.approval == Some(id) && entry.act.result == r#"with {"value":4}"#));
}

#[tokio::test]
async fn rules_with_a_mistake_are_refused_with_the_cause_and_the_old_ones_stay() {
    let world = on_autopilot("# Ours\r\nshell: true\r\n").await;
    for (text, cause) in [
        ("overides: []", "did you mean `overrides`?"),
        ("overrides: [{ sites: [shop] }]", "override 1: it needs `mode`"),
        ("overrides: [{ sites: [], deny: Never }]", "sites"),
        ("overrides: [{ operations: [rase], deny: Never }]", "did you mean `raise`?"),
        ("overrides: [{ windows: ['mon 02:00-03:00'] }]", "DAYS FROM-TO ZONE"),
        ("overrides: [{ windows: ['mon 02:00-03:00 Europe/Berlim'] }]", "`Europe/Berlim` is no time zone"),
        ("overrides: [{ set: { nothing: 1 } }]", "no skill has the parameter `nothing`"),
        ("# password=hunter2", "a secret"),
    ] {
        let refusal = world.engine.set_rules(text.into(), "person").await.unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
    assert_eq!(world.engine.rules().await.unwrap(), "# Ours\nshell: true\n");
}

#[tokio::test]
async fn the_rules_that_are_shown_at_first_are_the_defaults() {
    let world = World::new(Mode::Readonly, &[]).await;
    let shown = world.engine.rules().await.unwrap();
    assert_eq!(world.engine.set_rules(shown, "person").await.unwrap(), Default::default());
}
