//! What any store must do. Nothing here names SQLite, a table or a file.

mod accounts;
mod approvals;
mod bundles;
mod leases;
mod orders;
mod records;
mod retention;

use std::ops::Deref;
use std::time::Duration;

use wpdoctor_core::{
    Act, Action, Answer, ApprovalId, ChangeOutcome, Claim, Clock, EvidenceId, Exchange, Exit, Filter, ForIncident,
    Lease, NewPlan, Patience, PlanId, PlanSpec, Position, Priority, Progress, Proposal, Question, Reply, Risk, Select,
    Store, Stored, Target, TaskResult, TaskSpec, TaskStatus, Work,
};

use crate::Place;

pub const PATIENCE: Patience = Patience { reads: 3, changes: 3 };

/// A store, with short ways to fill it.
pub struct Board {
    store: Box<dyn Store>,
    pub place: Place,
}

impl Deref for Board {
    type Target = dyn Store;

    fn deref(&self) -> &Self::Target {
        &*self.store
    }
}

pub fn task(skill: &str) -> TaskSpec {
    let (work, target) = (Work::Skill { skill: skill.into() }, Target::host("web1"));
    TaskSpec { work, target, title: skill.into(), role: "worker".into(), risk: Risk::R0, goal: true }
}

pub fn claim(plan: PlanId) -> Claim {
    let (worker, lanes, resting, only_mid_change) = Default::default();
    Claim {
        plan,
        worker,
        roles: vec!["worker".into()],
        lease: Duration::from_secs(60),
        most: 1,
        lanes,
        most_in_a_lane: 1,
        resting,
        only_mid_change,
    }
}

impl Board {
    pub fn new() -> Self {
        Self::at(&Place::new())
    }

    pub fn at(place: &Place) -> Self {
        Self { store: place.connect(), place: place.clone() }
    }

    pub fn new_plan(&self, tasks: Vec<(TaskSpec, Vec<usize>)>) -> NewPlan {
        let (operation, title, inputs, run, bundle, created_by) = Default::default();
        let (select, priority, created_at) = (Select::All, Priority::Normal, self.place.clock.now());
        let (dry_run, rollout, undoes, asked, needs_approval) = Default::default();
        let spec = PlanSpec {
            operation,
            title,
            select,
            priority,
            inputs,
            dry_run,
            rollout,
            undoes,
            asked,
            needs_approval,
            run,
            bundle,
            created_by,
            created_at,
        };
        NewPlan { incident: ForIncident::New, ..NewPlan::of(spec, tasks) }
    }

    /// A plan of tasks that wait for nothing.
    pub async fn plan_of(&self, skills: &[&str]) -> PlanId {
        self.create_plan(self.new_plan(skills.iter().map(|skill| (task(skill), vec![])).collect())).await.unwrap()
    }

    /// Claims a task, and sets it running.
    pub async fn start(&self, plan: PlanId) -> Option<Lease> {
        let (_, lease) = self.claim(claim(plan)).await.unwrap().pop()?;
        self.move_to(lease, TaskStatus::Running).await.unwrap();
        Some(lease)
    }

    pub async fn move_to(&self, lease: Lease, status: TaskStatus) -> Stored<()> {
        self.advance(lease, Progress { status: Some(status), ..Progress::default() }).await
    }

    pub async fn statuses(&self, plan: PlanId) -> Vec<TaskStatus> {
        self.tasks(Filter::plan(plan)).await.unwrap().iter().map(|task| task.status).collect()
    }

    /// A plan whose one change waits for approval.
    pub async fn proposed(&self) -> (PlanId, ApprovalId) {
        let work = Work::Change { operation: "repair".into(), params: Default::default() };
        let plan = self.new_plan(vec![(TaskSpec { work, risk: Risk::R1, ..task("") }, vec![])]);
        let plan = self.create_plan(plan).await.unwrap();
        let progress = Progress { status: Some(TaskStatus::WaitingApproval), ..change(ChangeOutcome::Proposed) };
        self.advance(self.start(plan).await.unwrap(), progress).await.unwrap();
        (plan, self.approvals(Filter::plan(plan)).await.unwrap()[0].id)
    }

    /// A plan whose one change is approved, and has begun.
    pub async fn begun(&self) -> (PlanId, Lease) {
        let (plan, approval) = self.proposed().await;
        self.decide(approval, true, "person", None).await.unwrap();
        let lease = self.start(plan).await.unwrap();
        self.advance(lease, change(ChangeOutcome::Begun)).await.unwrap();
        (plan, lease)
    }

    pub async fn record(&self, lease: Lease, stdout: &str) -> Stored<(EvidenceId, Exchange)> {
        let question =
            Question { target: Target::host("web1"), tool: "a".into(), args: Default::default(), changes: 0 };
        let answer = Answer { exit: Exit::Status(0), stdout: stdout.into(), stderr: "warning".into(), cut: true };
        let exchange = Exchange { question, at: self.place.clock.now(), reply: Reply::Answer(answer) };
        let id = self.record_call(lease, exchange.clone(), Act::new(Action::CallMade, "role", ""), false).await?;
        Ok((id, exchange))
    }
}

fn change(outcome: ChangeOutcome) -> Progress {
    let (operation, summary, diff, affects, snapshot, apply, validate, undo, irreversible, digest) = Default::default();
    let (target, risk) = (Target::host("web1"), Risk::R1);
    let proposal = Some(Proposal {
        cautions: Vec::new(),
        remembered: Vec::new(),
        stopgap: None,
        operation,
        target,
        risk,
        summary,
        diff,
        affects,
        snapshot,
        apply,
        validate,
        undo,
        irreversible,
        digest,
    });
    let position = (outcome == ChangeOutcome::Begun).then(Position::default);
    let result = TaskResult { proposal, change: Some(outcome), position, ..TaskResult::default() };
    Progress { result: Some(result), ..Progress::default() }
}
