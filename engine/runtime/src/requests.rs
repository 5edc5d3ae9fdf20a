//! What people ask of plans: to start one, to steer it, and to take it back.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Map, Value, json};
use wpdoctor_core::{
    Act, Action, ChangeOutcome, Filter, ForIncident, Idempotency, IncidentId, NewPlan, Note, Order, Origin, PlanId,
    PlanSpec, Priority, Select, Target, UserRole, count, digest,
};
use wpdoctor_playbook::{Bundle, Inventory, Selection, plain_text};

use crate::engine::random_name;
use crate::{Engine, Error, Result};

#[derive(Debug, Clone)]
pub struct Request {
    pub operation: String,
    pub select: Select,
    pub inputs: Map<String, Value>,
    pub by: String,
    pub role: UserRole,
    pub dry_run: bool,
    /// By default, high for an incident on a chosen site or host, and otherwise normal.
    pub priority: Option<Priority>,
    pub idempotency_key: Option<String>,
    /// The complaint that it answers, redacted.
    pub asked: Option<String>,
    /// For what an agent or a model asks: whatever the mode, none of its changes runs unattended.
    pub needs_approval: bool,
    pub origin: Option<Origin>,
    /// A replay gives the `run.id` of its recording.
    pub run: Option<String>,
}

impl Request {
    pub fn new(operation: &str, select: Select, by: &str) -> Self {
        let (inputs, dry_run, priority, idempotency_key, asked, needs_approval, origin, run) = Default::default();
        let (operation, by, role) = (operation.into(), by.into(), UserRole::Operator);
        Self {
            operation,
            select,
            inputs,
            by,
            role,
            dry_run,
            priority,
            idempotency_key,
            asked,
            needs_approval,
            origin,
            run,
        }
    }

    fn idempotency(&self) -> Option<Idempotency> {
        let mut request = json!([self.operation, self.select, self.inputs, self.dry_run]);
        request.sort_all_objects();
        let key = json!([self.by, self.idempotency_key.as_ref()?]);
        Some(Idempotency { key: digest(key.to_string()), request: digest(request.to_string()) })
    }
}

impl Engine {
    /// Stores the plan, for whichever process runs this store's work.
    pub async fn start(&self, request: Request) -> Result<PlanId> {
        self.start_for(None, request).await
    }

    /// Runs an incident's investigation again, as a new plan of the same incident.
    pub async fn recheck(&self, id: IncidentId, by: &str) -> Result<PlanId> {
        let PlanSpec { operation, select, inputs, dry_run, asked, .. } =
            self.store.plan(self.store.incident(id).await?.workplan).await?.spec;
        self.start_for(
            Some(ForIncident::Recheck(id)),
            Request { inputs, dry_run, asked, ..Request::new(&operation, select, by) },
        )
        .await
    }

    /// Starts a plan that takes back each change that another one made and validated.
    pub async fn roll_back(&self, id: PlanId, by: &str, role: UserRole) -> Result<PlanId> {
        let (plan, mut made) = (self.store.plan(id).await?, self.store.tasks(Filter::plan(id)).await?);
        made.retain(|task| task.result.change == Some(ChangeOutcome::Validated));
        let refused = |reason: &str| Err(Error::Refused(format!("{id} can't be rolled back: {reason}")));
        if !plan.status.has_ended() {
            return refused("it has not ended; wait for it, or cancel it");
        } else if made.is_empty() {
            return refused("it left no change in place");
        }
        let (first, bundle) = (made[0].clone(), self.bundle_of(&plan).await?);
        made.retain(|task| task.result.fingerprint.is_some());
        if made.is_empty() {
            return refused(&match first.result.proposal.and_then(|proposal| proposal.irreversible) {
                Some(reason) => format!("its change has no undo. {reason}"),
                None => format!("there is no fingerprint to show whether {} has changed since", first.spec.target),
            });
        }
        let operation = bundle.operation(made[0].spec.work.operation().unwrap_or_default())?;
        self.refuse_unless_admitted(&bundle, operation, role).await?;
        let spec = PlanSpec {
            operation: operation.name.clone(),
            title: format!("rollback of {id}, {}", plan.spec.title),
            priority: Priority::High,
            rollout: None,
            undoes: Some(id),
            needs_approval: false,
            created_by: by.into(),
            created_at: self.clock.now(),
            ..plan.spec
        };
        let mut tasks = made.into_iter().map(|task| (task.spec, Vec::new())).collect();
        bundle.add_rediscovery(operation, &mut tasks);
        self.create(&bundle, NewPlan::of(spec, tasks)).await
    }

    pub(crate) async fn create(&self, bundle: &Bundle, plan: NewPlan) -> Result<PlanId> {
        self.store.ensure_room().await?;
        self.keep_bundle(bundle).await?;
        Ok(self.store.create_plan(plan).await.inspect(|_| self.wake())?)
    }

    pub async fn steer(&self, order: Order, by: &str) -> Result<PlanId> {
        let order = match order {
            Order::Note(id, text) => {
                Order::Note(id, self.comment(Some(text))?.ok_or_else(|| Error::Invalid("the note is empty".into()))?)
            }
            Order::Close(id, comment) => Order::Close(id, self.comment(comment)?),
            order => order,
        };
        Ok(self.store.steer(order, by).await.inspect(|_| self.wake())?)
    }

    /// Unless `incident` says otherwise, the operation decides whether one is opened.
    pub(crate) async fn start_for(&self, incident: Option<ForIncident>, request: Request) -> Result<PlanId> {
        // A request that is sent again gets its plan even if it would be refused by now.
        if let Some(idempotency) = request.idempotency()
            && let Some(plan) = self.store.started_by(idempotency).await?
        {
            return Ok(plan);
        }
        let bundle = self.fresh_bundle().await?;
        match self.plan(&bundle, &request).await {
            Ok(plan) => self.create(&bundle, NewPlan { incident: incident.unwrap_or(plan.incident), ..plan }).await,
            Err(Error::Refused(reason)) => {
                let act = Act::new(Action::RunRefused, &request.by, &reason);
                self.store.audit(Act { operation: Some(request.operation), ..act }).await?;
                Err(Error::Refused(reason))
            }
            Err(other) => Err(other),
        }
    }

    /// People paste what a host printed, so their words are redacted like its output.
    pub(crate) fn comment(&self, text: Option<String>) -> Result<Option<String>> {
        if text.as_ref().is_some_and(|text| text.chars().count() > Note::MAX_LENGTH) {
            return Err(Error::Invalid(format!("a note or comment has at most {} characters", Note::MAX_LENGTH)));
        }
        Ok(text.map(|text| self.bundle().redactor.redact(text.trim())).filter(|text| !text.is_empty()))
    }

    async fn plan(&self, bundle: &Bundle, request: &Request) -> Result<NewPlan> {
        let operation = bundle.operation(&request.operation)?;
        refuse_secrets(bundle, &request.inputs)?;
        let inputs = bundle.inputs(operation, request.inputs.clone())?;
        if bundle.past_time(&inputs).is_some_and(|at| at > self.clock.now().as_second()) {
            return Err(Error::Invalid("--set at: that time is still to come".into()));
        }
        let targets = self.select(&request.select).await?;
        if !request.dry_run {
            self.refuse_unless_admitted(bundle, operation, request.role).await?;
        }
        let place = if let [only] = &targets[..] { only.to_string() } else { count(targets.len(), &targets[0].kind) };
        let selections = self.selections(targets).await?;
        let mut tasks = bundle.plan(operation, &inputs, &selections)?;
        // A change's other tasks only find out what it has changed.
        tasks.retain(|(task, _)| task.goal || !(request.dry_run && operation.change.is_some()));
        let goals = tasks.iter().filter(|(task, _)| task.goal).count();
        let is_urgent = operation.opens_incident && matches!(request.select, Select::Site { .. } | Select::Host(_));
        let spec = PlanSpec {
            operation: operation.name.clone(),
            title: format!("{} on {place}{}", operation.name, if request.dry_run { ", as a dry run" } else { "" }),
            select: stored_select(&request.select, &selections),
            priority: request.priority.unwrap_or(if is_urgent { Priority::High } else { Priority::Normal }),
            dry_run: request.dry_run,
            rollout: bundle.rollout(operation, &inputs)?.filter(|_| goals > 1),
            undoes: None,
            asked: request.asked.clone(),
            needs_approval: request.needs_approval,
            inputs,
            run: request.run.clone().unwrap_or_else(random_name),
            bundle: bundle.digest.clone(),
            created_by: request.by.clone(),
            created_at: self.clock.now(),
        };
        let incident = if operation.opens_incident { ForIncident::New } else { ForIncident::None };
        Ok(NewPlan { spec, incident, tasks, idempotency: request.idempotency(), origin: request.origin.clone() })
    }

    pub(crate) async fn selections(&self, targets: Vec<Target>) -> Result<Vec<Selection>> {
        let (mut inventories, mut selections) = (HashMap::new(), Vec::new());
        for target in targets {
            if !inventories.contains_key(&target.host) {
                // Planning follows links and capabilities. The facts are most of an estate's bulk.
                let mut resources = self.store.resources(&target.host).await?;
                resources.iter_mut().for_each(|resource| resource.facts.clear());
                inventories.insert(target.host.clone(), Arc::new(Inventory::new(&target.host, resources)));
            }
            selections.push(Selection { inventory: inventories[&target.host].clone(), target });
        }
        Ok(selections)
    }
}

/// What was typed may be a whole URL, so the site's own name is stored.
pub(crate) fn stored_select(typed: &Select, selections: &[Selection]) -> Select {
    match (typed, selections) {
        (Select::Site { .. }, [Selection { target, .. }]) => Select::site(target),
        (other, _) => other.clone(),
    }
}

pub(crate) fn refuse_secrets(bundle: &Bundle, inputs: &Map<String, Value>) -> Result<()> {
    match inputs.iter().find(|(_, input)| bundle.input_secrets.finds(&plain_text(input))) {
        Some((name, _)) => {
            Err(Error::Invalid(format!("--set {name}: it seems to hold a secret, and a plan's inputs are stored")))
        }
        None => Ok(()),
    }
}
