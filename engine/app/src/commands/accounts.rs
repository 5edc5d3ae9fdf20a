//! The users and tokens of the API.

use std::io::IsTerminal;

use serde_json::json;
use wpdoctor_core::Filter;

use crate::cli::{TokenCommand, UserCommand};
use crate::failure::{Failure, Result};
use crate::show::{Page, Reply, lists};
use crate::wiring::App;

pub async fn user(App { engine, user: by, .. }: &App, command: UserCommand) -> Result<Reply> {
    match command {
        UserCommand::List => Ok(lists::users(&engine.store().users().await?)),
        UserCommand::Add { name, role } => {
            let user = engine.save_user(&name, role, read_password()?, by).await?;
            Ok(Reply::saying(&user, &format!("{} can sign in, as {role}.", user.name)))
        }
        UserCommand::Remove { name } => {
            let name = name.trim().to_lowercase();
            engine.store().remove_user(&name, by).await?;
            Ok(Reply::saying(&json!({ "name": name }), &format!("{name} is removed, and signed out.")))
        }
    }
}

pub async fn token(App { engine, user: by, .. }: &App, command: TokenCommand) -> Result<Reply> {
    match command {
        TokenCommand::List => Ok(lists::tokens(&engine.store().tokens(Filter::default()).await?)),
        TokenCommand::Create { name, role } => {
            let (new, mut page) = (engine.create_token(&name, role, by).await?, Page::for_stdout());
            Page::for_stderr().paragraph("", &format!("This is {}. It is shown only this once.", new.record.id)).tell();
            page.line("", &new.token);
            Ok(Reply::new(&new, page))
        }
        TokenCommand::Revoke { id } => {
            Ok(Reply::saying(&engine.store().revoke_token(id, by).await?, &format!("{id} is revoked.")))
        }
    }
}

/// Never from an argument, which other users of the machine can see.
fn read_password() -> Result<String> {
    let unreadable = |error| Failure::invalid(format!("the password can't be read: {error}"));
    if !std::io::stdin().is_terminal() {
        return std::io::stdin().lines().next().unwrap_or(Ok(String::new())).map_err(unreadable);
    }
    let password = rpassword::prompt_password("Password: ").map_err(unreadable)?;
    match rpassword::prompt_password("Once more: ").map_err(unreadable)? == password {
        true => Ok(password),
        false => Err(Failure::invalid("the two passwords differ")),
    }
}
