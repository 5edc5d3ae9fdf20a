//! Takes a finished change back with its own `undo`, as long as nobody has touched what it made.

use wpdoctor_core::{Calls, Edit, Filter, PlanId, PlannedCall, Proposal, Task, digest};
use wpdoctor_playbook::{Readiness, exit_status};

use crate::Result;
use crate::job::Job;

impl Job<'_> {
    pub(super) async fn work_out_rollback(&self, plan: PlanId) -> Result<Readiness> {
        let on_target = Filter { concerns: Some(self.task.spec.target.clone()), ..Filter::plan(plan) };
        let made =
            self.store().tasks(on_target).await?.into_iter().find(|task| task.spec.is_same_work(&self.task.spec));
        let Some((Task { id, result, .. }, Some(made))) = made.map(|task| (task.clone(), task.result.proposal)) else {
            return Ok(Readiness::Unfit(format!("{plan} is no longer on record.")));
        };
        let Calls { undo, after_undo, fingerprint, .. } = self.store().journal(id).await?.calls;
        match self.fingerprint(&fingerprint).await? {
            Ok(now) if Some(&now) == result.fingerprint.as_ref() => {}
            Ok(_) => {
                return Ok(Readiness::Unfit(format!("It has changed since {plan}, and a rollback would lose that.")));
            }
            Err(reason) => return Ok(Readiness::Unfit(format!("It may have changed since {plan}: {reason}"))),
        }
        let reversed = |edit: Edit| Edit { before: edit.after, after: edit.before, ..edit };
        let proposal = Proposal {
            summary: format!("Take back this change of {plan}: {}", made.summary),
            diff: made.diff.into_iter().map(reversed).collect(),
            snapshot: Vec::new(),
            apply: made.undo,
            validate: after_undo.iter().map(|check| self.bundle.skills[&check.skill].summary.clone()).collect(),
            undo: Vec::new(),
            irreversible: Some(format!("To have the change again, run {}.", made.operation)),
            stopgap: None,
            digest: digest(format!("undo {id} {}", made.digest)),
            ..made
        };
        Ok(Readiness::Ready(proposal.into(), Calls { apply: undo, validate: after_undo, ..Calls::default() }.into()))
    }

    /// A digest of what these reads print, or why there is none.
    pub(super) async fn fingerprint(&self, reads: &[PlannedCall]) -> Result<Result<String, String>> {
        let mut outputs = Vec::new();
        for PlannedCall { call, ok_exit, .. } in reads {
            let answered = self.read(call, true).await?.map_err(|error| error.to_string());
            match answered.and_then(|(answer, _)| exit_status(call, ok_exit, &answer).map(|_| answer)) {
                Ok(answer) if answer.cut => return Ok(Err("the output was cut at its limit".into())),
                Ok(answer) => outputs.push(answer.stdout.clone()),
                Err(reason) => return Ok(Err(reason)),
            }
        }
        Ok(Ok(digest(serde_json::json!(outputs).to_string())))
    }
}
