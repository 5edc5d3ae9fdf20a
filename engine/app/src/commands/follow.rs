//! Sees a plan through: runs it, or hands it to the process that runs the folder's work.

use std::time::Duration;

use wpdoctor_core::{PlanId, PlanStatus};
use wpdoctor_runtime::Duty;

use crate::failure::Result;
use crate::show::Page;
use crate::signals::Signals;
use crate::wiring::App;

const POLL: Duration = Duration::from_millis(100);

/// Returns when the plan has ended or waits for a person, or on Ctrl-C.
pub async fn follow(app: &App, plan: PlanId) -> Result<()> {
    let (mut signals, tell) = (Signals::catch()?, |text: &str| Page::for_stderr().paragraph("", text).tell());
    while app.engine.store().plan(plan).await?.status == PlanStatus::Running {
        if let Some(turn) = app.folder.try_turn()? {
            let duty = Duty::to(plan);
            return signals.during(&duty, app.folder.work(&turn, &app.engine, &duty), tell).await.unwrap_or(Ok(()));
        }
        app.folder.nudge(Some(plan));
        if tokio::time::timeout(POLL, signals.next()).await.is_ok() {
            tell(&format!("No longer following {plan}. Another wpdoctor process is running it."));
            break;
        }
    }
    Ok(())
}
