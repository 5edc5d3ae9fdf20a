use proptest::prelude::*;
use strum::IntoEnumIterator;
use wpdoctor_core::TaskStatus::{self, *};
use wpdoctor_core::{
    ChangeOutcome, Diagnosis, IncidentStatus, Outcome, Patience, PlanId, PlanStatus, Remedy, Risk, Standing, Target,
    Task, TaskId, TaskResult, TaskSpec, Work,
};

use crate::{any_of, seeded};

fn remedy() -> Remedy {
    Remedy { operation: "repair".into(), target: Target::host("web1"), params: Default::default() }
}

fn goal(work: Work, status: TaskStatus, result: TaskResult) -> Task {
    let (target, (title, role, summary, after, attempts)) = (remedy().target, Default::default());
    let spec = TaskSpec { work, target, title, role, risk: Risk::R0, goal: true };
    Task {
        turn: None,
        id: TaskId(1),
        plan: PlanId(1),
        incident: None,
        spec,
        status,
        after,
        attempts,
        setbacks: 0,
        summary,
        next_action: None,
        result,
    }
}

fn diagnosed(outcome: Outcome) -> Task {
    let remedy = (outcome == Outcome::Diagnosed).then(remedy);
    let diagnosis = Some(Diagnosis { outcome, remedy, ..Diagnosis::default() });
    goal(Work::Diagnose, Done, TaskResult { diagnosis, ..TaskResult::default() })
}

fn change(status: TaskStatus, change: Option<ChangeOutcome>) -> Task {
    goal(remedy().work(), status, TaskResult { change, ..TaskResult::default() })
}

fn standings(tasks: &[Task]) -> Vec<Standing> {
    tasks.iter().map(Task::standing).collect()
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
        assert_eq!(matches!(status, Done | Cancelled), reachable(status) == [status], "{status}");
    }
}

#[test]
fn work_starts_only_through_a_claim() {
    let before = |next| TaskStatus::iter().filter(|status| status.can_become(next)).collect::<Vec<_>>();
    assert_eq!((before(Claimed), before(Running), before(Review)), (vec![Ready], vec![Claimed], vec![Running]));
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
        let tasks = standings(&[diagnosed(Outcome::Diagnosed), change(status, outcome)]);
        assert_eq!(
            (IncidentStatus::of(&tasks), PlanStatus::of(&tasks, false)),
            (incident, plan),
            "{status} {outcome:?}"
        );
    }
}

#[test]
fn one_doubtful_target_keeps_an_incident_open() {
    assert_eq!(IncidentStatus::of(&[diagnosed(Outcome::Healthy).standing()]), IncidentStatus::Resolved);
    let tasks = standings(&[diagnosed(Outcome::Healthy), diagnosed(Outcome::Inconclusive)]);
    assert_eq!(IncidentStatus::of(&tasks), IncidentStatus::Open);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_plan_ends_with_its_last_task_and_is_complete_only_if_all_are_done(
        statuses in prop::collection::vec(prop_oneof![any_of::<TaskStatus>(), Just(Done), Just(Failed)], 1..5),
        paused: bool,
    ) {
        let tasks: Vec<_> = statuses.iter().map(|status| change(*status, None).standing()).collect();
        let plan = PlanStatus::of(&tasks, paused);
        let is_at_work = statuses.iter().any(|status| status.is_leased());
        prop_assert_eq!(plan == PlanStatus::Paused, paused && !is_at_work && !plan.has_ended());
        prop_assert_eq!(plan.has_ended(), statuses.iter().all(|status| status.has_ended()));
        prop_assert_eq!(plan == PlanStatus::Completed, statuses.iter().all(|status| *status == Done));
        let is_mixed = statuses.contains(&Done) && statuses.iter().any(|status| *status != Done);
        prop_assert_eq!(plan == PlanStatus::Partial, plan.has_ended() && is_mixed);
    }

    #[test]
    fn recovery_is_a_legal_move_that_never_ends_a_change_half_made(
        status in prop::sample::select(vec![Claimed, Running, Review]), begun: bool, setbacks in 0..5_usize, most in 1..5_usize,
    ) {
        let task = Task { setbacks, ..change(status, begun.then_some(ChangeOutcome::Begun)) };
        let (next, _) = task.recovered(Patience { reads: most, changes: most });
        prop_assert!(status.can_become(next));
        prop_assert_eq!(next, if setbacks + 1 < most { Ready } else if begun { Blocked } else { Failed });
    }

    #[test]
    fn a_change_that_has_begun_is_stopped_by_no_cancel_and_no_pause(status in any_of::<TaskStatus>()) {
        let task = change(status, Some(ChangeOutcome::Begun));
        prop_assert_eq!(task.can_be_cancelled(), status == Blocked);
        if status == Ready || status.is_leased() {
            prop_assert_eq!(PlanStatus::of(&[task.standing()], true), PlanStatus::Running);
        }
    }
}
