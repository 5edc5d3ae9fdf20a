//! Lists, adds, corrects and forgets memories.

use serde_json::json;
use wpdoctor_core::{Filter, Select, count};
use wpdoctor_runtime::{Delivery, Remark};

use super::plans::ROLE;
use crate::cli::MemoryCommand;
use crate::failure::Result;
use crate::show::{Invocation, Page, Reply, Status, lists, memory};
use crate::wiring::App;

pub async fn run(app: &App, command: MemoryCommand, invocation: &Invocation) -> Result<Reply> {
    let (engine, by) = (&app.engine, &app.user);
    let changed = match command {
        MemoryCommand::List { words } if words.is_empty() => {
            return Ok(lists::memories(&engine.store().memories(Filter::default()).await?));
        }
        MemoryCommand::List { words } => return Ok(lists::memories(&engine.search_memory(&words.join(" ")).await?)),
        MemoryCommand::Show { id } => return Ok(memory::show(&engine.store().memory(id).await?, invocation)),
        MemoryCommand::Curate => {
            let delivery = tend(app).await?;
            return Ok(Reply::saying(&delivery, "The curator has run.").with_status(status(&delivery)));
        }
        MemoryCommand::Forget { id } => {
            engine.forget_memory(id, by, ROLE).await?;
            let delivery = tend(app).await?;
            let news =
                if delivery.problem.is_some() { "forgotten here, but not yet in Hindsight" } else { "forgotten" };
            return Ok(Reply::saying(&json!({ "id": id }), &format!("{id} is {news}.")).and(&delivery));
        }
        MemoryCommand::Add { text, site, host, key } => {
            let about = Some(Select::of(site, host)).filter(|select| *select != Select::All);
            engine.remember(Remark { text, about, key }, by).await?
        }
        MemoryCommand::Correct { id, text } => engine.correct_memory(id, &text, by, ROLE).await?,
        MemoryCommand::Confirm { id } => engine.confirm_memory(id, by).await?,
    };
    tend(app).await?;
    Ok(memory::show(&changed, invocation))
}

/// Without `serve`, this is when the curator runs and Hindsight catches up.
pub async fn tend(app: &App) -> Result<Delivery> {
    let delivery = app.engine.tend_memory().await?;
    if let Some(problem) = &delivery.problem {
        let waiting = count(delivery.undelivered, "memory");
        Page::for_stderr().paragraph("", &format!("warning: {problem}. It will be told of {waiting} later.")).tell();
    }
    Ok(delivery)
}

fn status(delivery: &Delivery) -> Status {
    if delivery.problem.is_some() { Status::Failed } else { Status::Done }
}
