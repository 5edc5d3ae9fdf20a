//! Users, who sign in with a password, and tokens, which are all that the API accepts.

use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use schemars::JsonSchema;
use serde::Serialize;
use tokio::sync::Semaphore;
use uuid::Uuid;
use wpdoctor_core::{Act, Action, StoreError, Token, TokenSpec, User, UserRole, digest};

use crate::{Engine, Error, Result};

const SESSION: Duration = Duration::from_secs(12 * 3600);
const PASSWORD_LENGTH: std::ops::RangeInclusive<usize> = 12..=1024;

#[derive(Serialize, JsonSchema)]
pub struct NewToken {
    /// Shown only this once.
    pub token: String,
    #[serde(flatten)]
    pub record: Token,
}

impl Engine {
    /// Adds a user, or gives one a new password and role.
    pub async fn save_user(&self, name: &str, role: UserRole, password: String, by: &str) -> Result<User> {
        let user = User { name: plain_name("user", name)?, role, created_at: self.clock.now() };
        if !PASSWORD_LENGTH.contains(&password.chars().count()) {
            let (least, most) = PASSWORD_LENGTH.into_inner();
            return Err(Error::Invalid(format!("a password has {least} to {most} characters")));
        }
        let hash = with_argon2(move |argon2| argon2.hash_password(password.as_bytes()).map(|hash| hash.to_string()));
        let hash = hash.await?.map_err(|error| Error::Failed(format!("the password can't be hashed: {error}")))?;
        self.store.save_user(user.clone(), hash, by).await?;
        Ok(user)
    }

    /// Gives a session, or nothing if the name or the password is wrong.
    pub async fn sign_in(&self, name: &str, password: String) -> Result<Option<NewToken>> {
        let (user, hash) = match self.store.user(&name.trim().to_lowercase()).await {
            Err(StoreError::NotFound(_)) => (None, String::new()),
            found => found.map(|(user, hash)| (Some(user), hash))?,
        };
        let is_right = with_argon2(move |argon2| match PasswordHash::new(&hash) {
            Ok(hash) => argon2.verify_password(password.as_bytes(), &hash).is_ok(),
            // The same work, so that the time taken does not tell which names exist.
            Err(_) => argon2.hash_password(password.as_bytes()).is_ok_and(|_| false),
        });
        // A name that does not exist is not audited, since it may be a password in the wrong field.
        let (is_right, Some(User { name, role, .. })) = (is_right.await?, user) else { return Ok(None) };
        let (by, now) = (format!("user:{name}"), self.clock.now());
        if !is_right {
            self.store.audit(Act::new(Action::SignInFailed, &by, "wrong password")).await?;
            return Ok(None);
        }
        let spec =
            TokenSpec { name, role, session: true, created_by: by, created_at: now, expires_at: Some(now + SESSION) };
        self.issue(spec).await.map(Some)
    }

    pub async fn create_token(&self, name: &str, role: UserRole, by: &str) -> Result<NewToken> {
        let (name, created_at) = (plain_name("token", name)?, self.clock.now());
        self.issue(TokenSpec { name, role, session: false, created_by: by.into(), created_at, expires_at: None }).await
    }

    /// The token, if it is one that may be used now.
    pub async fn authenticate(&self, token: &str) -> Result<Option<Token>> {
        Ok(self.store.token(&digest(token)).await?.filter(|token| token.is_valid(self.clock.now())))
    }

    /// A token is 244 random bits, which can't be guessed, so a quick hash is enough.
    async fn issue(&self, spec: TokenSpec) -> Result<NewToken> {
        let token = format!("wpd_{}{}", Uuid::new_v4().simple(), Uuid::new_v4().simple());
        Ok(NewToken { record: self.store.create_token(spec, digest(&token)).await?, token })
    }
}

/// Each hash takes 19 MiB and a core, so few run at once, and none on a thread that serves requests.
async fn with_argon2<T: Send + 'static>(work: impl FnOnce(Argon2) -> T + Send + 'static) -> Result<T> {
    static TURNS: Semaphore = Semaphore::const_new(2);
    let turn = TURNS.acquire().await;
    let hashed = tokio::task::spawn_blocking(move || (work(Argon2::default()), turn).0).await;
    hashed.map_err(|error| Error::Failed(error.to_string()))
}

/// The name as it is stored, if it is fit for a URL, a log and a shell.
pub(crate) fn plain_name(noun: &str, name: &str) -> Result<String> {
    let name = name.trim().to_lowercase();
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
    if name.len() > 253 || !name.starts_with(|c: char| c.is_ascii_alphanumeric()) || !name.chars().all(is_allowed) {
        return Err(Error::Invalid(format!(
            "`{name}` can't be a {noun}'s name; use letters, digits, `.`, `_` and `-`"
        )));
    }
    Ok(name)
}
