//! Serves one agent on standard input and output, and sees its plans through.

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use tokio::sync::mpsc;

use super::follow::follow;
use crate::failure::{Failure, Result};
use crate::show::Reply;
use crate::signals::Signals;
use crate::wiring::App;

pub async fn run(app: &App) -> Result<Reply> {
    let ((started, mut plans), mut signals) = (mpsc::unbounded_channel(), Signals::catch()?);
    let mut serving =
        std::pin::pin!(wpdoctor_web::serve_agent(app.engine.clone(), format!("agent:{}", app.user), started));
    let mut following = FuturesUnordered::new();
    let see_through = async |plan| {
        if let Err(error) =
            async { follow(app, plan).await.and(app.engine.tend_memory().await.map_err(Failure::from)) }.await
        {
            tracing::error!(workplan = %plan, %error, "the plan is held up");
        }
    };
    let served = loop {
        tokio::select! {
            Some(plan) = plans.recv() => following.push(see_through(plan)),
            Some(()) = following.next() => {}
            served = &mut serving => break served,
            _ = signals.next() => break Ok(()),
        }
    };
    following.count().await;
    served.map(|()| Reply::silent()).map_err(Failure::failed)
}
