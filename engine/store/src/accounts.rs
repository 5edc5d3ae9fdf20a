//! Users and tokens.

use async_trait::async_trait;
use rusqlite::{Row, params};
use wpdoctor_core::{AccountStore, Act, Action, Filter, Stored, Token, TokenId, TokenSpec, User};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::sql::{Columns, Outcome, Tx, conflict, found, to_json};

#[async_trait]
impl AccountStore for Sqlite {
    async fn users(&self) -> Stored<Vec<User>> {
        self.run(Use::Read, |tx| tx.all("SELECT user FROM users ORDER BY name", [], |row| row.json("user"))).await
    }

    async fn user(&self, name: &str) -> Stored<(User, String)> {
        let (name, read) = (name.to_owned(), |row: &Row| Ok((row.json("user")?, row.get("password_hash")?)));
        self.run(Use::Read, move |tx| {
            found(tx.first("SELECT * FROM users WHERE name = ?", [&name], read)?, format!("user `{name}`"))
        })
        .await
    }

    async fn save_user(&self, user: User, password_hash: String, by: &str) -> Stored<()> {
        let act = Act::new(Action::UserSaved, by, format!("{} is {}, with a new password", user.name, user.role));
        self.run(Use::DurableWrite, move |tx| {
            tx.execute("INSERT OR REPLACE INTO users VALUES (?, ?, ?)", [&user.name, &to_json(&user), &password_hash])?;
            tx.end_sessions(&user.name)?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }

    async fn remove_user(&self, name: &str, by: &str) -> Stored<()> {
        let (name, act) = (name.to_owned(), Act::new(Action::UserRemoved, by, name));
        self.run(Use::DurableWrite, move |tx| {
            let removed = tx.execute("DELETE FROM users WHERE name = ?", [&name])?;
            found((removed == 1).then_some(()), format!("user `{name}`"))?;
            tx.end_sessions(&name)?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }

    async fn tokens(&self, filter: Filter) -> Stored<Vec<Token>> {
        self.run(Use::Read, move |tx| tx.list("SELECT * FROM tokens", &filter, read_token)).await
    }

    async fn token(&self, digest: &str) -> Stored<Option<Token>> {
        let digest = digest.to_owned();
        self.run(Use::Read, |tx| tx.first("SELECT * FROM tokens WHERE digest = ?", [digest], read_token)).await
    }

    async fn create_token(&self, spec: TokenSpec, digest: String) -> Stored<Token> {
        self.run(Use::DurableWrite, move |tx| {
            let same =
                "SELECT id FROM tokens WHERE revoked_at IS NULL AND NOT spec ->> 'session' AND spec ->> 'name' = ?";
            if let Some(id) = tx.first(same, [&spec.name], |row| Ok(TokenId(row.get("id")?)))?.filter(|_| !spec.session)
            {
                return conflict(format!("{id} is already named `{}`; revoke it, or choose another name", spec.name));
            }
            let id = TokenId(tx.insert("INSERT INTO tokens VALUES (NULL, ?, ?, NULL)", [digest, to_json(&spec)])?);
            let action = if spec.session { Action::SignedIn } else { Action::TokenCreated };
            tx.audit(
                Within::Tenant,
                Act::new(action, &spec.created_by, format!("{id}: {}, {}", spec.name, spec.role)),
            )?;
            Ok(Token { id, spec, revoked_at: None })
        })
        .await
    }

    async fn revoke_token(&self, id: TokenId, by: &str) -> Stored<Token> {
        let act = Act::new(Action::TokenRevoked, by, id.to_string());
        self.run(Use::DurableWrite, move |tx| {
            let revoke = "UPDATE tokens SET revoked_at = ? WHERE id = ? AND revoked_at IS NULL";
            if tx.execute(revoke, params![tx.time(), id.0])? == 1 {
                tx.audit(Within::Tenant, act)?;
            }
            found(tx.first("SELECT * FROM tokens WHERE id = ?", [id.0], read_token)?, id)
        })
        .await
    }
}

impl Tx<'_> {
    fn end_sessions(&self, user: &str) -> Outcome<()> {
        let end =
            "UPDATE tokens SET revoked_at = ? WHERE revoked_at IS NULL AND spec ->> 'session' AND spec ->> 'name' = ?";
        self.execute(end, [&self.time(), user]).map(drop)
    }
}

fn read_token(row: &Row) -> Outcome<Token> {
    Ok(Token { id: TokenId(row.get("id")?), spec: row.json("spec")?, revoked_at: row.parsed_if_any("revoked_at")? })
}
