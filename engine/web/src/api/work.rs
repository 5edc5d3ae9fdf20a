//! Plans, tasks and approvals.

use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use wpdoctor_core::{Approval, ApprovalId, Order, Plan, PlanId, Priority, Select, Task, TaskId};
use wpdoctor_runtime::{Report, Request};

use super::Comment;
use crate::answer::{Created, Json};
use crate::bounded::Bounded;
use crate::filters;
use crate::input::{Body, Headers, Id, Query};
use crate::paging::{Asked, Listed};
use crate::problem::{Problem, Result};
use crate::route::Call;

pub type Reported = Result<Json<Report>>;

/// Give `site`, `host`, both where two hosts have that site, `sites`, `tag`, `with`, or `all`.
#[derive(Deserialize, JsonSchema)]
pub struct Targets {
    site: Option<String>,
    host: Option<String>,
    /// Each is a DOMAIN or a DOMAIN@HOST.
    #[schemars(length(min = 1, max = 20_000))]
    sites: Option<Vec<String>>,
    /// Every host that has it.
    tag: Option<String>,
    /// Every site that this search finds, such as `akismet < 5.3`.
    with: Option<String>,
    #[serde(default)]
    all: bool,
}

impl Targets {
    pub fn select(self) -> Result<Select> {
        let named = Some(Select::of(self.site, self.host)).filter(|select| *select != Select::All);
        let given = [
            named,
            self.sites.map(Select::Sites),
            self.tag.map(Select::Tag),
            self.with.map(Select::With),
            self.all.then_some(Select::All),
        ];
        let only: std::result::Result<[Select; 1], _> = Vec::from_iter(given.into_iter().flatten()).try_into();
        let [select] = only.map_err(|_| {
            Problem::invalid("give either `site` or `host`, or `sites`, or `tag`, or `with`, or else `all: true`")
        })?;
        Ok(select)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Start {
    operation: String,
    #[serde(flatten)]
    targets: Targets,
    /// The operation's parameters.
    #[serde(default)]
    set: Map<String, Value>,
    priority: Option<Priority>,
    /// Work the changes out and put them to policy, but make none.
    #[serde(default)]
    dry_run: bool,
}

#[derive(Deserialize, JsonSchema)]
pub struct Once {
    /// A second request with this key gives the first one's plan, and starts nothing.
    #[serde(rename = "idempotency-key")]
    key: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Wait {
    /// The most seconds to wait for the plan to end, or to need a person.
    wait: Option<Bounded<0, 300>>,
}

impl Wait {
    pub async fn then_report(self, call: &Call, plan: PlanId) -> Result<Report> {
        tokio::select! {
            _ = call.engine().settled(plan) => {}
            () = tokio::time::sleep(Duration::from_secs(self.wait.map_or(0, |wait| wait.0.into()))) => {}
            () = call.server.closed() => {}
        }
        Ok(call.engine().report(plan).await?)
    }
}

pub async fn plans(call: Call, (Query(filter), Query(paging)): Asked<filters::Plans>) -> Listed<Plan> {
    paging.page(filter.into(), |filter| call.store().plans(filter), |plan| plan.id.0).await
}

pub async fn start(
    call: Call,
    (Body(start), (Headers(once), Query(wait))): (Body<Start>, (Headers<Once>, Query<Wait>)),
) -> Result<Created<Report>> {
    let select = start.targets.select()?;
    let (inputs, priority, idempotency_key) = (start.set, start.priority, once.key.filter(|key| !key.is_empty()));
    let (request, role, dry_run) =
        (Request::new(&start.operation, select, call.actor()), call.caller.role, start.dry_run);
    let request = Request { inputs, priority, idempotency_key, role, dry_run, ..request };
    wait.then_report(&call, call.engine().start(request).await?).await.map(Created)
}

pub async fn plan(call: Call, (Id(id), Query(wait)): (Id<PlanId>, Query<Wait>)) -> Reported {
    wait.then_report(&call, id).await.map(Json)
}

pub async fn pause(call: Call, Id(id): Id<PlanId>) -> Reported {
    steer(call, Order::Pause(id)).await
}

pub async fn resume(call: Call, Id(id): Id<PlanId>) -> Reported {
    steer(call, Order::Resume(id)).await
}

pub async fn cancel(call: Call, Id(id): Id<PlanId>) -> Reported {
    steer(call, Order::Cancel(id)).await
}

pub async fn roll_back(call: Call, (Id(id), Query(wait)): (Id<PlanId>, Query<Wait>)) -> Result<Created<Report>> {
    wait.then_report(&call, call.engine().roll_back(id, call.actor(), call.caller.role).await?).await.map(Created)
}

pub async fn tasks(call: Call, (Query(filter), Query(paging)): Asked<filters::Tasks>) -> Listed<Task> {
    paging.page(filter.into(), |filter| call.store().tasks(filter), |task| task.id.0).await
}

pub async fn task(call: Call, Id(id): Id<TaskId>) -> Result<Json<Task>> {
    Ok(Json(call.store().task(id).await?))
}

pub async fn retry_task(call: Call, Id(id): Id<TaskId>) -> Reported {
    steer(call, Order::RetryTask(id)).await
}

pub async fn cancel_task(call: Call, Id(id): Id<TaskId>) -> Reported {
    steer(call, Order::CancelTask(id)).await
}

pub async fn approvals(call: Call, (Query(filter), Query(paging)): Asked<filters::Approvals>) -> Listed<Approval> {
    paging.page(filter.into(), |filter| call.store().approvals(filter), |approval| approval.id.0).await
}

pub async fn approval(call: Call, Id(id): Id<ApprovalId>) -> Result<Json<Approval>> {
    Ok(Json(call.store().approval(id).await?))
}

type Decision = (Id<ApprovalId>, Body<Comment>);

pub async fn approve(
    call: Call,
    ((Id(id), Body(Comment { comment })), Query(wait)): (Decision, Query<Wait>),
) -> Reported {
    wait.then_report(&call, call.engine().approve(id, call.actor(), call.caller.role, comment).await?).await.map(Json)
}

pub async fn deny(call: Call, (Id(id), Body(Comment { comment })): Decision) -> Reported {
    Ok(Json(call.engine().report(call.engine().deny(id, call.actor(), comment).await?).await?))
}

pub async fn steer(call: Call, order: Order) -> Reported {
    Ok(Json(call.engine().report(call.engine().steer(order, call.actor()).await?).await?))
}
