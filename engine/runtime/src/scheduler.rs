//! Shares the workers out among the plans that have tasks ready.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use tokio::sync::watch;
use wpdoctor_core::{Claim, ENGINE, Filter, IncidentStatus, Order, Plan, PlanId, PlanStatus, TaskId};

use crate::job::PlanRun;
use crate::telemetry::{METRICS, label};
use crate::{Engine, Result};

/// How soon work that another process has stored is noticed.
const POLL: Duration = Duration::from_millis(500);

/// Which plans a process is to run, and whether it has been told to stop.
pub struct Duty {
    /// The plan whose end, or wait for a person, ends the duty. Without one, every plan is run.
    own: Option<PlanId>,
    adopted: watch::Sender<HashSet<PlanId>>,
    stopping: watch::Sender<bool>,
}

impl Duty {
    pub fn to_all() -> Self {
        Self { own: None, adopted: Default::default(), stopping: Default::default() }
    }

    pub fn to(plan: PlanId) -> Self {
        Self { own: Some(plan), adopted: watch::Sender::new([plan].into()), ..Self::to_all() }
    }

    /// Runs another command's plan too, for as long as the duty lasts.
    pub fn adopt(&self, plan: PlanId) {
        self.adopted.send_if_modified(|adopted| adopted.insert(plan));
    }

    /// Reads are put back to start again, and changes that have begun are finished or undone.
    pub fn stop(&self) {
        self.stopping.send_replace(true);
    }

    pub fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    /// Waits until it has been told to stop.
    pub async fn stopped(&self) {
        self.stopping.subscribe().wait_for(|stopping| *stopping).await.ok();
    }

    fn covers(&self, plan: PlanId) -> bool {
        self.own.is_none() || self.adopted.borrow().contains(&plan)
    }
}

impl Engine {
    /// Runs one plan until it has ended or waits for a person.
    pub async fn drive(&self, plan: PlanId) -> Result<()> {
        self.work(&Duty::to(plan)).await
    }

    /// Waits until a plan has ended or needs a person, whoever is running it.
    pub async fn settled(&self, plan: PlanId) -> Result<PlanStatus> {
        loop {
            match self.store.plan(plan).await?.status {
                PlanStatus::Running => tokio::time::sleep(POLL / 5).await,
                status => return Ok(status),
            }
        }
    }

    /// The caller must be the only one who runs this store's work: every open attempt is taken to have been
    /// interrupted. After an error nothing new starts, and it is given once what is under way has ended.
    pub async fn work(&self, duty: &Duty) -> Result<()> {
        self.store.recover(self.bundle().limits.patience()).await?;
        let (runs, held, events) = Default::default();
        Scheduler { engine: self, duty, runs, held, events }.run().await
    }
}

struct Scheduler<'e> {
    engine: &'e Engine,
    duty: &'e Duty,
    runs: HashMap<PlanId, Arc<PlanRun>>,
    /// The tasks that are at work, or are waiting out a back-off.
    held: HashMap<TaskId, Held>,
    /// Each gives a task, and the back-off that it is to wait out next, if any.
    events: FuturesUnordered<BoxFuture<'e, (TaskId, Result<Option<Rest>>)>>,
}

struct Held {
    plan: PlanId,
    lane: String,
    rest: Option<Rest>,
}

#[derive(Clone, Copy)]
pub(crate) struct Rest {
    pub delay: Duration,
    pub mid_change: bool,
}

impl<'e> Scheduler<'e> {
    async fn run(mut self) -> Result<()> {
        let (mut asked, mut adopted) = (self.engine.asked.subscribe(), self.duty.adopted.subscribe());
        let (mut stopping, mut outcome) = (self.duty.stopping.subscribe(), Ok(()));
        loop {
            if outcome.is_ok() {
                outcome = self.fill().await;
            }
            let is_needed = |held: &Held| held.rest.is_none_or(|rest| rest.mid_change && outcome.is_ok());
            if (outcome.is_err() || self.duty.is_stopping()) && !self.held.values().any(is_needed) {
                return outcome;
            }
            tokio::select! {
                Some((task, ended)) = self.events.next() => {
                    outcome = outcome.and(self.ended(task, ended));
                    // With all that have ended meanwhile, so that one look at the store serves for many.
                    while let Some(Some((task, ended))) = self.events.next().now_or_never() {
                        outcome = outcome.and(self.ended(task, ended));
                    }
                }
                _ = asked.changed() => {}
                _ = adopted.changed() => {}
                _ = stopping.changed() => {}
                () = tokio::time::sleep(POLL) => {}
            }
        }
    }

    fn ended(&mut self, task: TaskId, ended: Result<Option<Rest>>) -> Result<()> {
        if let (Some(held), Ok(Some(rest))) = (self.held.remove(&task), &ended) {
            self.held.insert(task, Held { rest: Some(*rest), ..held });
            self.events.push(self.engine.clock.sleep(rest.delay).map(move |()| (task, Ok(None))).boxed());
        }
        ended.map(drop)
    }

    async fn fill(&mut self) -> Result<()> {
        self.engine.store.expire_approvals().await?;
        // Work under way has bundles of its own, and a new plan is refused with the same error.
        self.engine.fresh_bundle().await.ok();
        let mut plans = self.engine.store.plans(Filter::status(PlanStatus::Running)).await?;
        plans.retain(|plan| self.duty.covers(plan.id));
        self.retire(&plans).await?;
        if self.duty.own.is_some_and(|own| plans.iter().all(|plan| plan.id != own)) && !self.duty.is_stopping() {
            self.duty.stop();
        }
        let room = if self.engine.in_order { 1 } else { self.engine.bundle().limits.parallel_tasks };
        while self.at_work().count() < room {
            let Some(next) = self.whose_turn(&plans) else { break };
            // Plans take turns task by task. One that is alone can have all the room at once.
            let most = if plans.len() == 1 { room - self.at_work().count() } else { 1 };
            if !self.start_tasks(&plans[next], most).await? {
                plans.remove(next);
            }
        }
        Ok(())
    }

    /// Each free worker goes to the plan of the highest priority, and among those to the one with the
    /// fewest workers. So a new, small plan gets the next one, however much a large one has ready.
    fn whose_turn(&self, plans: &[Plan]) -> Option<usize> {
        (0..plans.len()).min_by_key(|index| (Reverse(plans[*index].spec.priority), self.workers_of(plans[*index].id)))
    }

    /// Whether the plan may have more that can start.
    async fn start_tasks(&mut self, plan: &Plan, most: usize) -> Result<bool> {
        let Some(run) = self.run_of(plan).await? else { return Ok(false) };
        let (engine, duty, limits) = (self.engine, self.duty, run.bundle.limits);
        let most = most.min(limits.parallel_tasks_per_plan.saturating_sub(self.workers_of(plan.id)));
        if most == 0 {
            return Ok(false);
        }
        let mut lanes = HashMap::<_, usize>::new();
        self.at_work().for_each(|held| *lanes.entry(held.lane.clone()).or_default() += 1);
        let claim = Claim {
            plan: plan.id,
            worker: engine.worker.clone(),
            roles: run.bundle.roles.keys().cloned().collect(),
            lease: limits.lease.0,
            most,
            lanes,
            most_in_a_lane: engine.bundle().limits.parallel_tasks_per_host,
            resting: self.held.keys().copied().collect(),
            only_mid_change: duty.is_stopping(),
        };
        let claimed = engine.store.claim(claim).await?;
        let has_more = claimed.len() == most;
        for (task, lease) in claimed {
            let run = run.clone();
            self.held.insert(task.id, Held { plan: plan.id, lane: task.spec.lane(), rest: None });
            self.events.push(async move { (lease.task, engine.attempt(&run, task, lease, duty).await) }.boxed());
        }
        Ok(has_more)
    }

    async fn run_of(&mut self, plan: &Plan) -> Result<Option<Arc<PlanRun>>> {
        if !self.runs.contains_key(&plan.id) {
            match self.engine.bundle_of(plan).await {
                Ok(bundle) => _ = self.runs.insert(plan.id, Arc::new(PlanRun::new(bundle, plan.clone()))),
                // One such plan must not stop all the others.
                Err(error) => {
                    tracing::error!(workplan = %plan.id, %error, "the plan can't be run, and is cancelled");
                    self.engine.store.steer(Order::Cancel(plan.id), ENGINE).await?;
                }
            }
        }
        Ok(self.runs.get(&plan.id).cloned())
    }

    /// Lets go of the plans that have ended or wait, so that each starts from fresh facts if it goes on.
    async fn retire(&mut self, running: &[Plan]) -> Result<()> {
        let is_idle = |id: &PlanId| running.iter().all(|plan| plan.id != *id);
        for id in self.runs.extract_if(|id, _| is_idle(id)).map(|(id, _)| id).collect::<Vec<_>>() {
            let Plan { spec, status, incident, finished_at, .. } = self.engine.store.plan(id).await?;
            tracing::info!(workplan = %id, operation = spec.operation, %status, "a plan has stopped running");
            let Some(end) = finished_at else { continue };
            let labels = [label("operation", spec.operation), label("status", status)];
            METRICS.operation.record(end.duration_since(spec.created_at).as_secs_f64().max(0.0), &labels);
            if let Some(incident) = incident {
                let incident = self.engine.store.incident(incident).await?;
                if incident.status == IncidentStatus::Resolved {
                    METRICS
                        .incident
                        .record(end.duration_since(incident.opened_at).as_secs_f64().max(0.0), &labels[..1]);
                }
            }
        }
        Ok(())
    }

    fn at_work(&self) -> impl Iterator<Item = &Held> {
        self.held.values().filter(|held| held.rest.is_none())
    }

    fn workers_of(&self, plan: PlanId) -> usize {
        self.at_work().filter(|held| held.plan == plan).count()
    }
}
