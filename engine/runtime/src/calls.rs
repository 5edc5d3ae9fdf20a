//! The only way from a task to a host: through policy, the transport and redaction, and into the records.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::{Mutex, OnceCell};
use wpdoctor_core::{
    Act, Action, Answer, Call, EvidenceId, Exchange, Exit, Grant, Output, Progress, Reply, TransportError, Work,
};

use crate::Result;
use crate::job::Job;

/// The reads that a plan has made, by their digests, so that equal ones run once.
pub(crate) type SharedReads = Mutex<HashMap<String, Arc<OnceCell<Called>>>>;

pub(crate) type Called = Result<(Arc<Answer>, EvidenceId), NoAnswer>;

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum NoAnswer {
    #[error("policy denied it: {0}")]
    Denied(String),
    #[error(transparent)]
    Transport(TransportError),
}

impl Job<'_> {
    /// A change judges the host as it is now, so it shares no read, and does not give up on a lost host.
    pub async fn read(&self, call: &Call, fresh: bool) -> Result<Called> {
        if matches!(self.task.spec.work, Work::Change { .. }) {
            return self.call(call, None).await;
        }
        if let Some(error) = self.host.lost.get() {
            return Ok(Err(NoAnswer::Transport(error.clone())));
        }
        if fresh {
            return self.call(call, None).await;
        }
        let shared = self.run.reads.lock().await.entry(call.digest()).or_default().clone();
        shared.get_or_try_init(|| self.call(call, None)).await.cloned()
    }

    pub async fn call(&self, call: &Call, grant: Option<&Grant>) -> Result<Called> {
        let (engine, bundle, changes) = (self.run.engine, self.run.bundle, call.risk.changes());
        let mut call = call.clone();
        call.question.changes = self.changes.load(Relaxed);
        let question = call.question.clone();
        let act = |action, decision: &str, result: String| Act {
            operation: self.task.spec.work.operation().map(str::to_owned),
            tool: Some(question.tool.clone()),
            decision: Some(decision.into()),
            approval: grant.and_then(|grant| grant.approval),
            ..Act::new(action, self.actor(), result).on(&question.target)
        };

        let permit = match bundle.policy.permit(&self.store().tenant().await?, call, grant) {
            Ok(permit) => permit,
            Err(reason) => {
                self.audit(act(Action::CallDenied, &reason, "not sent".into())).await?;
                return Ok(Err(NoAnswer::Denied(reason)));
            }
        };
        let decision = permit.reason().to_owned();
        if changes {
            // The intent commits first. In the other order a crash could hide a change from the audit trail.
            self.audit(act(Action::CallIntended, &decision, format!("with {}", serde_json::json!(question.args))))
                .await?;
            self.changes.fetch_add(1, Relaxed);
        }
        self.calls.fetch_add(1, Relaxed);
        let answered =
            engine.transport.run(&self.host.access, permit).await.map(|Output { exit, stdout, stderr, cut }| Answer {
                exit,
                stdout: bundle.redactor.open(&stdout),
                stderr: bundle.redactor.open(&stderr),
                cut,
            });
        let answered = answered.map_err(|error| error.redacted(&bundle.redactor));

        let (reply, result) = match &answered {
            Ok(answer @ Answer { exit: Exit::Status(status), .. }) => {
                (Reply::Answer(answer.clone()), format!("exit {status}"))
            }
            Ok(answer @ Answer { exit: Exit::Signal(name), .. }) => {
                (Reply::Answer(answer.clone()), format!("signal {name}"))
            }
            Err(error) => (Reply::Failure { error: error.clone() }, error.to_string()),
        };
        let exchange = Exchange { question: question.clone(), at: engine.clock.now(), reply };
        let evidence =
            self.store().record_call(self.lease, exchange, act(Action::CallMade, &decision, result), changes).await?;
        if let Some(error) = answered.as_ref().err().filter(|error| error.stops_host()) {
            self.host.lost.get_or_init(|| error.clone());
        }
        Ok(answered.map(|answer| (Arc::new(answer), evidence)).map_err(NoAnswer::Transport))
    }

    async fn audit(&self, act: Act) -> Result<()> {
        self.advance(Progress { acts: vec![act], ..Progress::default() }).await
    }
}
