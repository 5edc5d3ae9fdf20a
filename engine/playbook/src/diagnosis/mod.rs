//! Decides what an investigation looks at next, and what it concludes. `docs/diagnosis.md` has the
//! rules. It keeps no state: the plan's ended tasks are all that it needs to carry on.

mod explanation;
mod graph;
mod hypothesis;
mod observed;
mod ranks;
mod verdict;

use serde_json::Map;
use wpdoctor_core::{Diagnosis, Explanation, Gap, HOST, Outcome, Spending, Task, TaskSpec, Work, count};

use self::graph::Graph;
use self::observed::Observed;
use crate::scope::{Missing, Scope};
use crate::syntax::{Budget, Operation, Skill};

pub enum Investigation {
    /// These tasks must end before more can be said.
    Wants {
        tasks: Vec<TaskSpec>,
        /// The causes that they are to decide. There are none at the start, nor for a last resort.
        suspects: Vec<String>,
        /// The best explanation so far.
        leading: Option<Box<Explanation>>,
    },
    Concluded {
        diagnosis: Box<Diagnosis>,
        /// The budget that stopped it early, if one did.
        exhausted: Option<String>,
        /// The skills that nothing called for.
        untried: Vec<String>,
    },
}

impl<'b> Scope<'b> {
    /// Retraces the investigation of this scope's target from the `first` skills, as far as `tasks` have ended.
    /// It reads only the tasks that it would ask for itself, so other targets in the plan can't sway it.
    /// The `further` skills come after all else. It also gives what has been spent so far.
    pub fn investigate(
        &self,
        operation: &Operation,
        first: &[String],
        further: &[String],
        tasks: &[Task],
    ) -> (Investigation, Spending) {
        let budget = self.bundle.budget_of(operation);
        let mut observed = Observed::new(self, tasks);
        let mut skills: Vec<&String> = first.iter().collect();
        let (mut suspects, mut leading) = (Vec::new(), None);
        let (mut used, mut exhausted) = (Spending::default(), None);
        while !skills.is_empty() {
            used.rounds += 1;
            let (mut wanted, mut longest) = (Vec::new(), 0.0_f64);
            for (skill, task) in self.tasks_for(&skills, !suspects.is_empty(), &mut observed) {
                let ended = tasks.iter().find(|ended| ended.spec.is_same_work(&task) && ended.status.has_ended());
                used.tasks += 1;
                match (ended, budget.passed_by(&used)) {
                    (Some(ended), _) => {
                        used.calls += ended.attempts.iter().map(|attempt| attempt.calls).sum::<usize>();
                        longest = longest.max(ended.result.seconds);
                        observed.add(skill, ended);
                    }
                    (None, Some(limit)) => {
                        let reason = format!("the investigation reached its budget of {limit}");
                        observed.miss(skill, &task.target, Missing::Unknown(reason));
                        exhausted = Some(limit);
                    }
                    (None, None) => wanted.push(task),
                }
            }
            if !wanted.is_empty() {
                return (Investigation::Wants { tasks: wanted, suspects, leading }, used);
            }
            used.seconds += longest;
            let graph = Graph::new(&observed);
            let undecided =
                graph.suspects().filter(|cause| cause.check_with.iter().any(|name| !observed.has_tried(name)));
            let undecided: Vec<_> = undecided.collect();
            skills = undecided.iter().flat_map(|cause| &cause.check_with).collect();
            let verdict = graph.verdict(&[]);
            if skills.is_empty() && self.run.unreachable.is_none() {
                skills = self.last_resorts(operation, &verdict, &observed);
            }
            if skills.is_empty() {
                skills.extend(further.iter().filter(|name| !observed.has_tried(name)));
            }
            leading = verdict.primary.map(Box::new);
            suspects = undecided.iter().map(|cause| cause.name.clone()).collect();
            suspects.sort();
        }
        let diagnosis = Graph::new(&observed).verdict(&operation.anomalies).into();
        let untried = self.bundle.skills.keys().filter(|name| !observed.has_tried(name)).cloned().collect();
        (Investigation::Concluded { diagnosis, exhausted, untried }, used)
    }

    /// Whether a skill that no cause has called for may join an investigation: as one task, which some cause reads.
    pub fn can_add(&self, name: &String) -> bool {
        let Some(skill) = self.bundle.skills.get(name) else { return false };
        self.bundle.causes.values().any(|cause| cause.check_with.contains(name))
            && matches!(&self.inventory.spread(self.target(), &skill.target)[..],
                [only] if self.on(only).for_skill(skill, Map::new()).is_ok())
    }

    /// The skills that are left to try when no cause calls for any more.
    fn last_resorts<'a>(&self, operation: &'a Operation, so_far: &Diagnosis, observed: &Observed) -> Vec<&'a String> {
        let wider = so_far.primary.is_none().then_some(&operation.otherwise);
        let is_rooted = so_far.primary.as_ref().is_some_and(|found| !self.bundle.causes[&found.cause].mechanism);
        let anomalies = (!is_rooted && so_far.outcome != Outcome::Healthy).then_some(&operation.anomalies);
        let untried = |list: &'a Vec<String>| Vec::from_iter(list.iter().filter(|name| !observed.has_tried(name)));
        wider.into_iter().chain(anomalies).map(untried).find(|list| !list.is_empty()).unwrap_or_default()
    }

    /// A task for each of the skills that is new, on each service that it applies to.
    fn tasks_for(
        &self,
        skills: &[&String],
        for_causes: bool,
        observed: &mut Observed<'_, 'b>,
    ) -> Vec<(&'b Skill, TaskSpec)> {
        let mut tasks = Vec::new();
        for skill in skills.iter().map(|name| &self.bundle.skills[*name]) {
            if !observed.try_once(skill) {
                continue;
            }
            let all = self.inventory.spread(self.target(), &skill.target);
            let targets = if for_causes { observed.leads(&skill.target) } else { all.clone() };
            if all.is_empty() && self.target().kind != HOST {
                let why = self.allows(&skill.requires).err().unwrap_or_else(|| self.no_service(&skill.target));
                observed.miss(skill, self.target(), why);
            } else if targets.is_empty() {
                observed.miss(skill, self.target(), Missing::Skipped(format!("no {} is in question", skill.target)));
            }
            for target in targets {
                match self.on(&target).for_skill(skill, Map::new()) {
                    Ok(_) => tasks.push((skill, skill.task(target))),
                    Err(why) => observed.miss(skill, &target, why),
                }
            }
        }
        tasks
    }
}

impl Budget {
    pub fn spending(&self) -> Spending {
        Spending { rounds: self.rounds, tasks: self.tasks, calls: self.calls, seconds: self.time.0.as_secs_f64() }
    }

    fn passed_by(&self, used: &Spending) -> Option<String> {
        let most = self.spending();
        let limits = [
            (used.rounds > most.rounds, count(most.rounds, "round")),
            (used.tasks > most.tasks, count(most.tasks, "task")),
            (used.calls >= most.calls, count(most.calls, "call")),
            (used.seconds > most.seconds, crate::show_duration(most.seconds)),
        ];
        limits.into_iter().find_map(|(passed, limit)| passed.then_some(limit))
    }
}

/// What the discoveries that went before a diagnosis could not read.
fn discovery_gaps<'t>(tasks: &'t [Task], host: &'t str) -> impl Iterator<Item = &'t Gap> {
    let discovers =
        move |task: &&Task| matches!(task.spec.work, Work::Discover { .. }) && task.spec.target.host == host;
    tasks.iter().filter(discovers).flat_map(|task| &task.result.gaps)
}
