use proptest::prelude::*;
use strum::IntoEnumIterator;
use wpdoctor_core::TaskStatus::{self, *};
use wpdoctor_core::{
    ChangeOutcome, Diagnosis, IncidentStatus, Outcome, PlanId, PlanStatus, Remedy, Risk, Target, Task, TaskId,
    TaskResult, TaskSpec, Work,
};

use crate::{any_of, seeded};

fn remedy() -> Remedy {
    Remedy { operation: "repair".into(), target: Target::host("web1"), params: Default::default() }
}

fn goal(work: Work, status: TaskStatus, result: TaskResult) -> Task {
    let (target, (title, role, summary, after, attempts)) = (remedy().target, Default::default());
    let spec = TaskSpec { work, target, title, role, risk: Risk::R0, goal: true };
    Task { id: TaskId(1), plan: PlanId(1), spec, status, after, attempts, summary, result }
}

fn diagnosed(outcome: Outcome) -> Task {
    let (primary, secondary, unrelated, ruled_out, not_checked) = Default::default();
    let remedy = (outcome == Outcome::Diagnosed).then(remedy);
    let diagnosis = Some(Diagnosis { outcome, primary, secondary, unrelated, ruled_out, not_checked, remedy });
    goal(Work::Diagnose, Done, TaskResult { diagnosis, ..TaskResult::default() })
}

fn change(status: TaskStatus, change: Option<ChangeOutcome>) -> Task {
    goal(remedy().work(), status, TaskResult { change, ..TaskResult::default() })
}

fn reachable(from: TaskStatus) -> Vec<TaskStatus> {
    let mut found = vec![from];
    while let Some(next) =
        TaskStatus::iter().find(|to| !found.contains(to) && found.iter().any(|at| at.can_become(*to)))
    {
        found.push(next);
    }
    found
}

#[test]
fn every_status_can_be_reached_and_can_reach_an_end() {
    assert_eq!(reachable(Backlog).len(), TaskStatus::iter().count());
    for status in TaskStatus::iter() {
        assert!(reachable(status).iter().any(|later| later.has_ended()), "{status}");
        assert_eq!(status.has_ended(), reachable(status) == [status], "{status}");
    }
}

#[test]
fn a_change_that_was_made_or_may_have_been_never_runs_again() {
    for status in [Review, Blocked] {
        assert!(!reachable(status).contains(&Running), "{status}");
    }
}

#[test]
fn recovery_blocks_a_change_that_had_begun_and_restarts_anything_else() {
    assert_eq!(change(Running, Some(ChangeOutcome::Begun)).recovered(3).0, Blocked);
    assert_eq!(change(Running, Some(ChangeOutcome::Proposed)).recovered(3).0, Ready);
    assert_eq!(change(Claimed, None).recovered(3).0, Ready);
    assert_eq!(change(Claimed, None).recovered(1).0, Failed);
}

#[test]
fn an_incident_follows_its_repair() {
    use ChangeOutcome::{Begun, Proposed, Undone, Validated};
    for (status, outcome, incident, plan) in [
        (Ready, None, IncidentStatus::Planned, PlanStatus::Running),
        (WaitingApproval, Some(Proposed), IncidentStatus::WaitingApproval, PlanStatus::Waiting),
        (Running, Some(Begun), IncidentStatus::Executing, PlanStatus::Running),
        (Review, Some(Begun), IncidentStatus::Validating, PlanStatus::Running),
        (Done, Some(Validated), IncidentStatus::Resolved, PlanStatus::Completed),
        (Done, Some(Proposed), IncidentStatus::Diagnosed, PlanStatus::Completed),
        (Failed, Some(Undone), IncidentStatus::Failed, PlanStatus::Failed),
        (Blocked, Some(Begun), IncidentStatus::Failed, PlanStatus::Waiting),
        (Cancelled, Some(Proposed), IncidentStatus::Diagnosed, PlanStatus::Cancelled),
    ] {
        let tasks = [diagnosed(Outcome::Diagnosed), change(status, outcome)];
        assert_eq!((IncidentStatus::of(&tasks), PlanStatus::of(&tasks)), (incident, plan), "{status} {outcome:?}");
    }
}

#[test]
fn one_doubtful_target_keeps_an_incident_open() {
    assert_eq!(IncidentStatus::of(&[diagnosed(Outcome::Healthy)]), IncidentStatus::Resolved);
    let tasks = [diagnosed(Outcome::Healthy), diagnosed(Outcome::Inconclusive)];
    assert_eq!(IncidentStatus::of(&tasks), IncidentStatus::Open);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_plan_ends_with_its_last_task_and_is_complete_only_if_all_are_done(
        statuses in prop::collection::vec(prop_oneof![any_of::<TaskStatus>(), Just(Done), Just(Failed)], 1..5),
    ) {
        let plan = PlanStatus::of(&statuses.iter().map(|status| change(*status, None)).collect::<Vec<_>>());
        prop_assert_eq!(plan.has_ended(), statuses.iter().all(|status| status.has_ended()));
        prop_assert_eq!(plan == PlanStatus::Completed, statuses.iter().all(|status| *status == Done));
        let is_mixed = statuses.contains(&Done) && statuses.iter().any(|status| *status != Done);
        prop_assert_eq!(plan == PlanStatus::Partial, plan.has_ended() && is_mixed);
    }
}
