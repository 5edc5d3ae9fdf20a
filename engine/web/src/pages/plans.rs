//! Plans: their progress, their dependencies and their budgets.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use wpdoctor_core::{Filter, Order, Plan, PlanId, PlanStatus, Task};

use super::pager::SIZE;
use super::visit::{Shown, Visit};
use crate::drawing::Graph;
use crate::problem::Result;

/// A larger plan is drawn for one goal at a time.
const MAX_DRAWN: usize = 48;
const GOALS: usize = 20;

pub async fn list(visit: Visit) -> Shown {
    let statuses = Filter::statuses(visit.parsed::<PlanStatus>("status")?);
    let filter = Filter { search: visit.text("q"), incident: visit.parsed("incident")?, ..statuses };
    let plans = visit.records(filter, SIZE, |filter| visit.store().plans(filter), |plan| plan.id.0).await?;
    let mut context = json!({ "plans": plans });
    context["plans"]["items"] = with_progress(&visit, plans.items).await?.into();
    visit.show("plans.html", context).await
}

pub async fn show(visit: Visit) -> Shown {
    let (store, plan) = (visit.store(), visit.store().plan(visit.id()?).await?);
    let goals = Filter { goals: true, ..Filter::plan(plan.id) };
    let goals = visit.records(goals, GOALS, |filter| store.tasks(filter), |task| task.id.0).await?;
    let mut drawn = store.tasks(Filter { limit: Some(MAX_DRAWN + 1), ..Filter::plan(plan.id) }).await?;
    let focus = match visit.parsed("goal")? {
        Some(id) => Some(store.task(id).await?).filter(|task| task.plan == plan.id),
        None => goals.items.first().filter(|_| drawn.len() > MAX_DRAWN).cloned(),
    };
    if let Some(goal) = &focus {
        drawn = store.tasks(Filter { awaited_by: Some(goal.id), limit: Some(MAX_DRAWN), ..Filter::default() }).await?;
        drawn.extend(visit.engine().remedy_of(goal).await?.into_iter().chain([goal.clone()]));
    }
    let budgets = goals.items.iter().filter_map(|task| Some((task.id, task.result.budget?)));
    let targets = store.task_count(Filter { goals: true, ..Filter::plan(plan.id) }).await?;
    let context = json!({
        "graph": graph(&visit, &drawn).await?,
        "drawn": drawn,
        "focus": focus,
        "can_roll_back": plan.status.has_ended() && goals.items.iter().any(|task| task.result.fingerprint.is_some()),
        "rollout": plan.spec.rollout.map(|rollout| rollout.describe(targets)),
        "budgets": BTreeMap::from_iter(budgets),
        "goals": goals,
        "most_tasks": visit.engine().bundle().limits.tasks_per_plan,
        "has_report": visit.engine().bundle().operations.get(&plan.spec.operation).is_some_and(|own| !own.diagnose.is_empty()),
        "has_ended": plan.status.has_ended(),
        "plan": with_progress(&visit, vec![plan]).await?.pop(),
    });
    visit.show("plan.html", context).await
}

/// Each plan, with how many `tasks` it has and how many of them have `ended`.
pub async fn with_progress(visit: &Visit, plans: Vec<Plan>) -> Result<Vec<Value>> {
    let mut shown = Vec::new();
    for plan in plans {
        let ((ended, tasks), mut entry) = (visit.store().progress(plan.id, false).await?, json!(plan));
        (entry["ended"], entry["tasks"]) = (ended.into(), tasks.into());
        shown.push(entry);
    }
    Ok(shown)
}

/// A remedy waits for nothing, since it is added only once its diagnosis is made. It is drawn after that.
async fn graph(visit: &Visit, tasks: &[Task]) -> Result<Graph> {
    let mut waits: BTreeMap<_, _> = tasks.iter().map(|task| (task.id, task.after.clone())).collect();
    for task in tasks {
        if let Some(remedy) = visit.engine().remedy_of(task).await? {
            waits.entry(remedy.id).and_modify(|waits| waits.push(task.id));
        }
    }
    Ok(Graph::of(&waits))
}

pub async fn pause(visit: Visit) -> Shown {
    steer(visit, Order::Pause).await
}

pub async fn resume(visit: Visit) -> Shown {
    steer(visit, Order::Resume).await
}

pub async fn cancel(visit: Visit) -> Shown {
    steer(visit, Order::Cancel).await
}

pub async fn roll_back(visit: Visit) -> Shown {
    let plan = visit.engine().roll_back(visit.id()?, visit.actor(), visit.caller.role).await?;
    visit.go(format!("/workplans/{plan}"))
}

async fn steer(visit: Visit, order: fn(PlanId) -> Order) -> Shown {
    let plan = visit.engine().steer(order(visit.id()?), visit.actor()).await?;
    visit.go(format!("/workplans/{plan}"))
}
