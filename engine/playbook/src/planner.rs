//! Expands an operation into the tasks that its plan starts with.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::{Map, Value};
use wpdoctor_core::{Certainty, Intent, Remedy, Risk, Target, TaskSpec, Work, suggest};

use crate::bundle::OPERATOR;
use crate::syntax::{Adapter, Discovery, Operation, Skill, bind};
use crate::{Bundle, Inventory};

/// What was asked for on one host.
pub struct Selection {
    pub inventory: Arc<Inventory>,
    pub target: Target,
}

#[derive(Debug, thiserror::Error)]
pub enum PlanError {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Refused(String),
}

impl Bundle {
    pub fn operation(&self, name: &str) -> Result<&Operation, PlanError> {
        self.operations.get(&name.trim().to_lowercase()).ok_or_else(|| {
            let hint = suggest(name, self.operations.keys().map(String::as_str));
            let hint = hint.unwrap_or_else(|| "`wpdoctor operation list` shows them all".into());
            PlanError::Invalid(format!("there is no operation `{name}`; {hint}"))
        })
    }

    /// Each task, with the positions of the earlier ones that it waits for.
    pub fn plan(
        &self,
        operation: &Operation,
        inputs: &Map<String, Value>,
        selections: &[Selection],
    ) -> Result<Vec<(TaskSpec, Vec<usize>)>, PlanError> {
        let mut tasks: Vec<(TaskSpec, Vec<usize>)> = Vec::new();
        let only_discovers = operation.change.is_none() && operation.diagnose.is_empty();
        for Selection { inventory, target } in selections {
            let host = &inventory.host().target;
            let targets = if only_discovers { vec![host.clone()] } else { inventory.spread(target, &operation.target) };
            // In a rollout, a target that can't take the change says so by itself, and keeps no other from it.
            if !operation.rollout || (selections.len() == 1 && targets.len() == 1) {
                let capable = targets.iter().try_for_each(|target| operation.check_capabilities(inventory, target));
                capable.map_err(PlanError::Refused)?;
            }
            if operation.change.is_some() {
                let params = bind(&operation.params, inputs, Map::new(), &self.types).map_err(PlanError::Invalid)?;
                let change = |target| Remedy { operation: operation.name.clone(), target, params: params.clone() };
                tasks.extend(targets.into_iter().map(|target| (self.change_task(&change(target)), Vec::new())));
            } else if !targets.is_empty() {
                let discovered = self.add_discoveries(&mut tasks, &operation.discover, host, &[], only_discovers);
                let diagnosed = targets.into_iter().filter(|_| !only_discovers);
                tasks.extend(diagnosed.map(|target| (diagnosis_task(operation, target), discovered.clone())));
            }
        }
        if tasks.is_empty() {
            let asked: Vec<_> = selections.iter().map(|selection| selection.target.to_string()).collect();
            let (name, kind) = (&operation.name, &operation.target);
            return Err(PlanError::Refused(format!(
                "{name} works on a {kind}, and none is known for {}",
                asked.join(", ")
            )));
        }
        self.add_rediscovery(operation, &mut tasks);
        if tasks.len() > self.limits.tasks_per_plan {
            let (count, limit) = (tasks.len(), self.limits.tasks_per_plan);
            return Err(PlanError::Refused(format!("this would start {count} tasks, and `tasks_per_plan` is {limit}")));
        }
        Ok(tasks)
    }

    pub fn skill(&self, name: &str) -> Result<&Skill, PlanError> {
        self.skills.get(&name.trim().to_lowercase()).ok_or_else(|| {
            let hint = suggest(name, self.skills.keys().map(String::as_str));
            let hint = hint.unwrap_or_else(|| "`wpdoctor skill list` shows them all".into());
            PlanError::Invalid(format!("there is no skill `{name}`; {hint}"))
        })
    }

    /// The tasks that run one skill by itself, after the discoveries of these adapters.
    pub fn plan_skill(
        &self,
        skill: &Skill,
        inputs: &Map<String, Value>,
        discover: &[String],
        selections: &[Selection],
    ) -> Result<Vec<(TaskSpec, Vec<usize>)>, PlanError> {
        bind(&skill.params, inputs, Map::new(), &self.types)
            .map_err(|reason| PlanError::Invalid(format!("--set {reason}")))?;
        let mut tasks = Vec::new();
        for Selection { inventory, target } in selections {
            let discovered = self.add_discoveries(&mut tasks, discover, &inventory.host().target, &[], false);
            let goal = |target| (TaskSpec { goal: true, ..skill.task(target) }, discovered.clone());
            tasks.extend(inventory.spread(target, &skill.target).into_iter().map(goal));
        }
        match tasks.iter().any(|(task, _)| task.goal) {
            true => Ok(tasks),
            false => {
                Err(PlanError::Refused(format!("{} works on a {}, and none is known there", skill.name, skill.target)))
            }
        }
    }

    /// Once for each host, after its changes.
    pub fn add_rediscovery(&self, operation: &Operation, tasks: &mut Vec<(TaskSpec, Vec<usize>)>) {
        let mut hosts = IndexMap::<_, Vec<_>>::new();
        tasks
            .iter()
            .enumerate()
            .for_each(|(at, (task, _))| hosts.entry(task.target.host.clone()).or_default().push(at));
        for (host, changes) in hosts {
            self.add_discoveries(tasks, &operation.rediscover, &Target::host(&host), &changes, false);
        }
    }

    /// Gives their positions.
    fn add_discoveries(
        &self,
        tasks: &mut Vec<(TaskSpec, Vec<usize>)>,
        adapters: &[String],
        host: &Target,
        after: &[usize],
        goal: bool,
    ) -> Vec<usize> {
        let (first, discoveries) = (tasks.len(), self.discoveries(adapters));
        for (adapter, discovery) in &discoveries {
            let earlier =
                discoveries.iter().enumerate().filter(|(_, (other, _))| discovery.after.contains(&other.name));
            let after = earlier.map(|(position, _)| first + position).chain(after.iter().copied()).collect();
            tasks.push((discovery_task(adapter, discovery, host, goal), after));
        }
        (first..tasks.len()).collect()
    }

    /// What an operation is, wherever it may run.
    pub fn intent(&self, operation: &Operation) -> Intent {
        let mut calls =
            operation.change.iter().flat_map(|change| [&change.snapshot, &change.apply, &change.undo]).flatten();
        let shell = calls.any(|step| self.tools.get(&step.uses).is_some_and(|tool| tool.shell));
        Intent { shell, ..Intent::of(&operation.name, operation.risk) }
    }

    pub fn change_task(&self, change: &Remedy) -> TaskSpec {
        let Operation { summary, role, risk, .. } = &self.operations[&change.operation];
        let role = role.as_deref().unwrap_or(OPERATOR).into();
        TaskSpec {
            work: change.work(),
            target: change.target.clone(),
            title: summary.clone(),
            role,
            risk: *risk,
            goal: true,
        }
    }
}

impl Operation {
    pub fn check_capabilities(&self, inventory: &Inventory, target: &Target) -> Result<(), String> {
        for name in &self.requires {
            let state = match inventory.capability(target, name) {
                Some(has) if has.value && has.certainty == Certainty::Verified => continue,
                Some(has) if !has.value => "lacks",
                _ => "is not known to have",
            };
            let (operation, host) = (&self.name, &target.host);
            return Err(format!(
                "{operation} needs the capability `{name}`, which {target} {state}; `wpdoctor host check {host}` says what its access allows"
            ));
        }
        Ok(())
    }
}

impl Skill {
    pub(crate) fn task(&self, target: Target) -> TaskSpec {
        let work = Work::Skill { skill: self.name.clone() };
        TaskSpec { work, target, title: self.summary.clone(), role: self.role.clone(), risk: Risk::R0, goal: false }
    }
}

fn discovery_task(adapter: &Adapter, discovery: &Discovery, host: &Target, goal: bool) -> TaskSpec {
    let (work, title) = (Work::Discover { adapter: adapter.name.clone() }, adapter.summary.clone());
    TaskSpec { work, target: host.clone(), title, role: discovery.role.clone(), risk: Risk::R0, goal }
}

fn diagnosis_task(operation: &Operation, target: Target) -> TaskSpec {
    let role = operation.role.as_deref().unwrap_or(OPERATOR).into();
    TaskSpec { work: Work::Diagnose, target, title: operation.summary.clone(), role, risk: Risk::R0, goal: true }
}
