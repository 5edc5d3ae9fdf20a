//! Signing in, and the users and tokens.

use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::{Filter, Token, TokenId, User, UserRole};
use wpdoctor_runtime::NewToken;

use crate::answer::{Created, Json};
use crate::gate::Caller;
use crate::input::{Body, Id, Query};
use crate::paging::{ByAge, ByName, Listed};
use crate::problem::{Problem, Result};
use crate::route::Call;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    name: String,
    password: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UserSetting {
    role: UserRole,
    #[schemars(length(min = 12, max = 1024))]
    password: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TokenRequest {
    #[schemars(regex(pattern = "^[A-Za-z0-9][A-Za-z0-9._-]{0,252}$"))]
    name: String,
    role: UserRole,
}

pub async fn sign_in(call: Call, Body(Credentials { name, password }): Body<Credentials>) -> Result<Created<NewToken>> {
    call.server.gate.sign_in(call.engine(), call.peer, &name, password).await.map(Created)
}

pub async fn sign_out(call: Call, (): ()) -> Result<()> {
    let session = call.caller.token.filter(|_| call.caller.session);
    let session =
        session.ok_or_else(|| Problem::new(StatusCode::CONFLICT, "this is no session; an admin revokes tokens"))?;
    Ok(call.store().revoke_token(session, call.actor()).await.map(drop)?)
}

pub async fn me(call: Call, (): ()) -> Result<Json<Caller>> {
    Ok(Json(call.caller))
}

pub async fn users(call: Call, Query(paging): Query<ByName>) -> Listed<User> {
    paging.page(call.store().users().await?, |user| user.name.clone())
}

pub async fn save_user(call: Call, (Id(name), Body(setting)): (Id<String>, Body<UserSetting>)) -> Result<Json<User>> {
    call.keep_own_role(&name, Some(setting.role))?;
    Ok(Json(call.engine().save_user(&name, setting.role, setting.password, call.actor()).await?))
}

pub async fn remove_user(call: Call, Id(name): Id<String>) -> Result<()> {
    call.keep_own_role(&name, None)?;
    Ok(call.store().remove_user(&name.to_lowercase(), call.actor()).await?)
}

pub async fn tokens(call: Call, Query(paging): Query<ByAge>) -> Listed<Token> {
    paging.page(Filter::default(), |filter| call.store().tokens(filter), |token| token.id.0).await
}

pub async fn create_token(
    call: Call,
    Body(TokenRequest { name, role }): Body<TokenRequest>,
) -> Result<Created<NewToken>> {
    Ok(Created(call.engine().create_token(&name, role, call.actor()).await?))
}

pub async fn revoke_token(call: Call, Id(id): Id<TokenId>) -> Result<Json<Token>> {
    Ok(Json(call.store().revoke_token(id, call.actor()).await?))
}
