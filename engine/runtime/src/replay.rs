//! A run's evidence as a recording, and a host and a clock that play one back.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use indexmap::IndexSet;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use wpdoctor_core::{
    Access, Clock, Exchange, Filter, Output, Permit, Plan, PlanId, Question, Receipt, Resource, Transport,
    TransportError,
};
use wpdoctor_playbook::Bundle;

use crate::{Engine, Error, Result};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recording {
    pub started_at: Timestamp,
    pub run: String,
    /// What was known before the run.
    pub inventory: Vec<Resource>,
    pub exchanges: Vec<Exchange>,
}

impl Recording {
    /// A host that has not been discovered is known only by its calls.
    pub fn hosts(&self) -> IndexSet<&String> {
        let called = self.exchanges.iter().map(|exchange| &exchange.question.target);
        self.inventory.iter().map(|known| &known.target).chain(called).map(|target| &target.host).collect()
    }
}

/// A diagnosis that has ended, with all that it takes to run it again without its hosts.
pub struct PastRun {
    pub plan: Plan,
    /// The one that it ran on.
    pub bundle: Arc<Bundle>,
    /// Only what a person chose, so that another bundle's defaults can take effect.
    pub inputs: Map<String, Value>,
    pub recording: Recording,
}

impl Engine {
    pub async fn recording(&self, id: PlanId) -> Result<Recording> {
        let (spec, inventory) = (self.store.plan(id).await?.spec, self.store.starting_inventory(id).await?);
        let mut exchanges = Vec::new();
        for listed in self.store.evidence_list(Filter::plan(id)).await? {
            exchanges.push(self.store.evidence(listed.id).await?.exchange);
        }
        Ok(Recording { started_at: spec.created_at, run: spec.run, inventory, exchanges })
    }

    /// `bundle` is that of the plan, which a caller with many plans loads once.
    pub async fn past_run(&self, plan: Plan, bundle: Arc<Bundle>) -> Result<PastRun> {
        let (recording, spec) = (self.recording(plan.id).await?, &plan.spec);
        let Some(operation) = bundle.operations.get(&spec.operation).filter(|known| !known.diagnose.is_empty()) else {
            return Err(Error::Invalid(format!("{} ran {}, which is no diagnosis", plan.id, spec.operation)));
        };
        let mut inputs = bundle.chosen_inputs(operation, &spec.inputs);
        // A replay knows of no earlier repair, which would have cut its window short.
        if let Some(first) = recording.hosts().first()
            && let Some(repair) = self.store.last_repair(first, spec.created_at).await?
        {
            bundle.narrow_window(&mut inputs, (spec.created_at.as_second() - repair.as_second() - 1).max(0));
        }
        Ok(PastRun { plan, bundle, inputs, recording })
    }
}

/// Answers each question as the recording did, in turn. Time moves to that of the latest answer.
pub struct Replay(Mutex<Tape>);

struct Tape {
    now: Timestamp,
    /// How long each answer really takes.
    pace: Duration,
    answers: HashMap<Question, VecDeque<Exchange>>,
    played: Vec<Exchange>,
    unanswered: Vec<Question>,
}

impl Replay {
    /// Starts the reason for which a step is then unknown.
    pub const NO_ANSWER: &str = "the recording has no answer to this call of";

    pub fn new(recording: &Recording) -> Self {
        let mut answers = HashMap::<_, VecDeque<_>>::new();
        for exchange in &recording.exchanges {
            answers.entry(exchange.question.clone()).or_default().push_back(exchange.clone());
        }
        Self(Mutex::new(Tape {
            now: recording.started_at,
            pace: Duration::ZERO,
            answers,
            played: Vec::new(),
            unanswered: Vec::new(),
        }))
    }

    /// From now on each answer takes this long, so that a person can follow.
    pub fn slow_down(&self, pace: Duration) {
        self.tape().pace = pace;
    }

    /// The exchanges of the recording that have been asked for.
    pub fn played(&self) -> Vec<Exchange> {
        self.tape().played.clone()
    }

    /// What was asked that the recording had no answer to.
    pub fn unanswered(&self) -> Vec<Question> {
        self.tape().unanswered.clone()
    }

    fn tape(&self) -> MutexGuard<'_, Tape> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl Transport for Replay {
    async fn log_in(&self, _: &Access) -> Result<(), TransportError> {
        Ok(())
    }

    async fn run(&self, _: &Access, permit: Permit) -> Result<Output, TransportError> {
        let pace = self.tape().pace;
        if !pace.is_zero() {
            tokio::time::sleep(pace).await;
        }
        let (question, mut tape) = (&permit.call().question, self.tape());
        let Some(exchange) = tape.answers.get_mut(question).and_then(VecDeque::pop_front) else {
            tape.unanswered.push(question.clone());
            return Err(TransportError::NotSent(format!("{} {}", Self::NO_ANSWER, question.tool)));
        };
        tape.now = tape.now.max(exchange.at);
        tape.played.push(exchange.clone());
        exchange.reply.into()
    }

    async fn recall(&self, access: &Access, permit: Permit) -> Result<Receipt, TransportError> {
        self.run(access, permit).await.map(Receipt::Ended)
    }
}

#[async_trait]
impl Clock for Replay {
    fn now(&self) -> Timestamp {
        self.tape().now
    }

    fn steady(&self) -> Duration {
        self.now().as_duration().unsigned_abs()
    }

    async fn sleep(&self, _: Duration) {}
}
