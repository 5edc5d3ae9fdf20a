//! The only way from a task to a host: through policy, the transport and redaction, and into the records.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::{Mutex, OnceCell};
use tracing::field::Empty;
use tracing::{Instrument, Span, info_span};
use wpdoctor_core::{
    Act, Action, Answer, Call, EvidenceId, Exchange, Exit, Grant, Output, Permit, Progress, Question, Receipt, Reply,
    Risk, Target, TransportError,
};

use crate::Result;
use crate::job::Job;
use crate::telemetry::{METRICS, label};

/// The answers that a plan's reads have had, by their targets and digests, so that equal ones run once.
pub(crate) type SharedReads = Mutex<HashMap<Target, HashMap<String, Arc<OnceCell<Answered>>>>>;

pub(crate) type Answered = (Arc<Answer>, EvidenceId);
pub(crate) type Called = Result<Answered, NoAnswer>;

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum NoAnswer {
    #[error("policy denied it: {0}")]
    Denied(String),
    #[error(transparent)]
    Transport(TransportError),
}

pub(crate) enum Recalled {
    NeverStarted,
    Interrupted,
    Ended(Answered),
}

impl Job<'_> {
    /// A change judges the host as it is now, so it shares no read.
    pub async fn read(&self, call: &Call, fresh: bool) -> Result<Called> {
        let ask = async || match self.cut_off.get().filter(|_| !call.outside) {
            Some(error) => Ok(Err(NoAnswer::Transport(error.clone()))),
            None => self.call(call, None, Progress::default()).await,
        };
        if fresh || self.task.spec.risk.changes() {
            return ask().await;
        }
        let shared = self
            .run
            .reads
            .lock()
            .await
            .entry(call.question.target.clone())
            .or_default()
            .entry(call.digest())
            .or_default()
            .clone();
        // Only an answer is shared, so that a retry asks again.
        let answered = shared.get_or_try_init(|| async { ask().await.map_err(Err)?.map_err(Ok) }).await;
        answered.map_or_else(|failure| failure.map(Err), |answered| Ok(Ok(answered.clone())))
    }

    /// `intent` commits before a changing call is sent, together with the audit entry that announces it.
    pub async fn call(&self, call: &Call, grant: Option<&Grant>, mut intent: Progress) -> Result<Called> {
        let changes = call.risk.changes();
        let work = async {
            let permit = match self.permit(call.clone(), grant).await? {
                Ok(permit) => permit,
                Err(denial) => return Ok(Err(denial)),
            };
            let (question, act) = (permit.call().question.clone(), self.call_act(Action::CallMade, &permit, grant));
            if changes {
                // In the other order a crash could hide a change from the audit trail, and from recovery.
                let result = format!("with {}", serde_json::json!(question.args));
                intent.acts.push(Act { action: Action::CallIntended, result, ..act.clone() });
                self.advance(intent).await?;
            }
            let started = self.engine.clock.steady();
            let output = self.engine.transport.run(&self.host.access, permit).await;
            let labels = [label("tool", &question.tool), label("answered", output.is_ok())];
            METRICS.call.record((self.engine.clock.steady() - started).as_secs_f64(), &labels);
            self.keep(question, output, act, changes).await
        };
        work.instrument(span(call)).await
    }

    /// Asks the host what came of a changing call. Asking changes nothing, so it is put to policy as a read.
    pub async fn recall(&self, call: &Call, grant: &Grant) -> Result<Result<Recalled, NoAnswer>> {
        let work = async {
            let permit = match self.permit(Call { risk: Risk::R0, ..call.clone() }, None).await? {
                Ok(permit) => permit,
                Err(denial) => return Ok(Err(denial)),
            };
            let (question, act) =
                (permit.call().question.clone(), self.call_act(Action::ReceiptRead, &permit, Some(grant)));
            let (recalled, result) = match self.engine.transport.recall(&self.host.access, permit).await {
                Ok(Receipt::NeverStarted) => (Recalled::NeverStarted, "it never started"),
                Ok(Receipt::Interrupted) => (Recalled::Interrupted, "it was interrupted"),
                Ok(Receipt::Ended(output)) => {
                    return Ok(self.keep(question, Ok(output), act, true).await?.map(Recalled::Ended));
                }
                Err(error) => return Ok(self.keep(question, Err(error), act, false).await?.map(Recalled::Ended)),
            };
            self.audit(Act { result: result.into(), ..act }).await.map(|()| Ok(recalled))
        };
        work.instrument(span(call)).await
    }

    async fn permit(&self, mut call: Call, grant: Option<&Grant>) -> Result<Result<Permit, NoAnswer>> {
        call.question.changes = self.changes.load(Relaxed);
        let denial = self.question_act(Action::CallDenied, &call.question, grant);
        let permit = self.bundle.policy.permit(&self.store().tenant().await?, call, grant);
        Span::current().record("decision", permit.as_ref().map_or_else(String::as_str, Permit::reason));
        if let Err(reason) = &permit {
            self.audit(Act { decision: Some(reason.clone()), result: "not sent".into(), ..denial }).await?;
        }
        Ok(permit.map_err(NoAnswer::Denied))
    }

    /// Redacts what came back, and stores it as evidence.
    async fn keep(
        &self,
        question: Question,
        output: Result<Output, TransportError>,
        act: Act,
        changes: bool,
    ) -> Result<Called> {
        let redactor = &self.bundle.redactor;
        let answered = output.map_err(|error| error.redacted(redactor)).map(|Output { exit, stdout, stderr, cut }| {
            Answer { exit, stdout: redactor.open(&stdout), stderr: redactor.open(&stderr), cut }
        });
        let result = match &answered {
            Ok(Answer { exit: Exit::Status(status), .. }) => format!("exit {status}"),
            Ok(Answer { exit: Exit::Signal(name), .. }) => format!("signal {name}"),
            Err(error) => {
                Span::current().record("otel.status_code", "ERROR");
                METRICS.errors.add(1, &[label("source", "transport")]);
                if error.may_pass() || error.stops_host() {
                    self.cut_off.get_or_init(|| error.clone());
                }
                error.to_string()
            }
        };
        let reply = answered.clone().map_or_else(|error| Reply::Failure { error }, Reply::Answer);
        let exchange = Exchange { question, at: self.engine.clock.now(), reply };
        let evidence = self.store().record_call(self.lease, exchange, Act { result, ..act }, changes).await?;
        Ok(answered.map(|answer| (Arc::new(answer), evidence)).map_err(NoAnswer::Transport))
    }

    fn call_act(&self, action: Action, permit: &Permit, grant: Option<&Grant>) -> Act {
        Act { decision: Some(permit.reason().into()), ..self.question_act(action, &permit.call().question, grant) }
    }

    fn question_act(&self, action: Action, question: &Question, grant: Option<&Grant>) -> Act {
        Act {
            operation: self.task.spec.work.operation().map(str::to_owned),
            tool: Some(question.tool.clone()),
            approval: grant.and_then(|grant| grant.approval),
            ..Act::new(action, self.actor(), "").on(&question.target)
        }
    }

    async fn audit(&self, act: Act) -> Result<()> {
        self.advance(Progress { acts: vec![act], ..Progress::default() }).await
    }
}

/// It names no argument and no output, since either may hold a secret that no rule knows.
fn span(Call { question, risk, .. }: &Call) -> Span {
    info_span!("tool", tool = question.tool, host = question.target.host, %risk, decision = Empty, otel.status_code = Empty)
}
