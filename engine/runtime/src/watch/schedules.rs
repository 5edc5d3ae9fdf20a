//! Keeps the schedules, and starts their runs.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};
use wpdoctor_core::{
    Due, Filter, IfMissed, Message, Order, Origin, PlanStatus, Priority, Schedule, Select, StoreError, TaskStatus,
    UserRole, suggest,
};
use wpdoctor_playbook::read_duration;

use crate::accounts::plain_name;
use crate::{Engine, Error, Request, Result};

const MAX_SCHEDULES: usize = 1000;
const MAX_JITTER: f64 = 6.0 * 3600.0;

pub struct NewSchedule {
    pub name: String,
    pub operation: String,
    pub select: Select,
    pub inputs: Map<String, Value>,
    pub cron: String,
    pub zone: String,
    /// A duration, such as `10m`.
    pub jitter: Option<String>,
    /// By default a read is made up for, and a change is not.
    pub if_missed: Option<IfMissed>,
}

#[derive(Serialize, JsonSchema)]
pub struct Upcoming {
    #[serde(flatten)]
    pub schedule: Schedule,
    /// Null while it is paused.
    #[schemars(with = "Option<wpdoctor_core::Moment>")]
    pub next_run: Option<Timestamp>,
}

impl Engine {
    pub async fn schedules(&self) -> Result<Vec<Upcoming>> {
        Ok(self.store.schedules().await?.into_iter().map(|schedule| self.upcoming(schedule)).collect())
    }

    /// Adds a schedule, or replaces the one of the same name.
    pub async fn save_schedule(&self, new: NewSchedule, by: &str, role: UserRole) -> Result<Upcoming> {
        let (bundle, known, name) = (self.bundle(), self.store.schedules().await?, plain_name("schedule", &new.name)?);
        let operation = bundle.operation(&new.operation)?;
        crate::requests::refuse_secrets(&bundle, &new.inputs)?;
        bundle.inputs(operation, new.inputs.clone())?;
        let select = match &new.select {
            // No site need match yet.
            Select::With(search) => self.search(search).await.map(|_| new.select)?,
            select => crate::requests::stored_select(select, &self.selections(self.select(select).await?).await?),
        };
        let jitter = new.jitter.as_deref().map_or(Ok(0.0), read_duration).map_err(Error::Invalid)?;
        let old = known.iter().find(|old| old.name == name);
        if jitter > MAX_JITTER {
            return Err(Error::Invalid("the jitter is at most 6 hours".into()));
        } else if old.is_none() && known.len() >= MAX_SCHEDULES {
            return Err(Error::Refused(format!("there are at most {MAX_SCHEDULES} schedules")));
        } else if role < bundle.intent(operation).least_role() {
            return Err(Error::Refused(format!("{} takes the role admin", operation.name)));
        }
        let schedule = Schedule {
            name,
            operation: operation.name.clone(),
            select,
            inputs: new.inputs,
            cron: Vec::from_iter(new.cron.split_whitespace()).join(" "),
            zone: new.zone.trim().into(),
            jitter: jitter as u32,
            if_missed: new.if_missed.unwrap_or(if operation.change.is_some() { IfMissed::Skip } else { IfMissed::Run }),
            paused: false,
            created_by: by.into(),
            role,
            since: self.clock.now(),
            last_workplan: old.and_then(|old| old.last_workplan),
            passed_over: None,
        };
        schedule.next_run(schedule.since).map_err(Error::Invalid)?;
        self.store.save_schedule(schedule.clone(), by).await?;
        Ok(self.upcoming(schedule))
    }

    /// The times that pass during a pause are not missed, and are never made up for.
    pub async fn pause_schedule(&self, name: &str, paused: bool, by: &str) -> Result<Upcoming> {
        let mut schedule = self.schedule(name).await?;
        if schedule.paused != paused {
            (schedule.paused, schedule.since) = (paused, self.clock.now());
            self.store.save_schedule(schedule.clone(), by).await?;
        }
        Ok(self.upcoming(schedule))
    }

    pub async fn remove_schedule(&self, name: &str, by: &str) -> Result<()> {
        Ok(self.store.remove_schedule(&self.schedule(name).await?.name, by).await?)
    }

    pub(super) async fn run_schedules(&self) -> Result<()> {
        for schedule in self.store.schedules().await? {
            let (since, reason, is_failure) = match schedule.due(self.clock.now()) {
                Ok(None) => continue,
                Ok(Some(due)) => match self.run_schedule(&schedule, &due).await {
                    Ok(None) => continue,
                    Ok(Some(reason)) => (due.since, reason, false),
                    Err(Error::Invalid(reason) | Error::NotFound(reason) | Error::Refused(reason)) => {
                        (due.since, reason, true)
                    }
                    Err(passing) => return Err(passing),
                },
                Err(reason) if schedule.passed_over.as_ref() == Some(&reason) => continue,
                Err(reason) => (schedule.since, reason, true),
            };
            tracing::warn!(schedule = schedule.name, reason, "a scheduled run was passed over");
            if is_failure && schedule.passed_over.as_ref() != Some(&reason) {
                let (title, path) = ("A schedule could not start its run".into(), "/schedules".into());
                self.post(
                    None,
                    Some(Message { title, about: schedule.name.clone(), lines: vec![reason.clone()], path }),
                )
                .await?;
            }
            self.store.pass_over(&schedule.name, since, reason).await?;
        }
        Ok(())
    }

    /// Gives the reason, if there is rightly no run.
    async fn run_schedule(&self, schedule: &Schedule, due: &Due) -> Result<Option<String>> {
        if due.was_missed && schedule.if_missed == IfMissed::Skip {
            return Ok(Some("WPDoctor was not running at its time".into()));
        } else if let Select::With(search) = &schedule.select
            && self.search(search).await?.sites.is_empty()
        {
            return Ok(Some(format!("no site has {search}")));
        } else if let Some(reason) = self.make_way(schedule).await? {
            return Ok(Some(reason));
        }
        let request = Request {
            inputs: schedule.inputs.clone(),
            role: schedule.role,
            priority: Some(Priority::Low),
            origin: Some(Origin::Schedule { name: schedule.name.clone(), since: due.since }),
            ..Request::new(&schedule.operation, schedule.select.clone(), &schedule.actor())
        };
        self.start(request).await.map(|_| None)
    }

    /// No run overlaps the last. But a check must not stop because nobody has answered a remedy, so one that only
    /// waits for that is cancelled: the new run proposes whatever is still needed.
    async fn make_way(&self, schedule: &Schedule) -> Result<Option<String>> {
        let Some(id) = schedule.last_workplan else { return Ok(None) };
        let last = match self.store.plan(id).await {
            Err(StoreError::NotFound(_)) => return Ok(None),
            last => last?,
        };
        let is_check = self.bundle().operations.get(&last.spec.operation).is_some_and(|last| last.change.is_none());
        let blocked = Filter { plan: Some(id), ..Filter::status(TaskStatus::Blocked) };
        if last.status == PlanStatus::Waiting && is_check && self.store.task_count(blocked).await? == 0 {
            self.store.steer(Order::Cancel(id), &schedule.actor()).await?;
        } else if !last.status.has_ended() {
            return Ok(Some(format!("{id} was still {}", last.status)));
        }
        Ok(None)
    }

    async fn schedule(&self, name: &str) -> Result<Schedule> {
        let all = self.store.schedules().await?;
        all.iter().find(|each| each.name.eq_ignore_ascii_case(name.trim())).cloned().ok_or_else(|| {
            let hint = suggest(name, all.iter().map(|each| each.name.as_str()));
            Error::NotFound(format!(
                "there is no schedule `{name}`; {}",
                hint.unwrap_or("`wpdoctor schedule list` shows them".into())
            ))
        })
    }

    fn upcoming(&self, schedule: Schedule) -> Upcoming {
        Upcoming { next_run: schedule.next_run(self.clock.now()).ok().filter(|_| !schedule.paused), schedule }
    }
}
