//! Who is calling, and whether they may. Every route passes through here before its input is read.

use std::net::IpAddr;
use std::time::Duration;

use axum::http::header::{AUTHORIZATION, COOKIE, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode};
use cookie::Cookie;
use schemars::JsonSchema;
use serde::Serialize;
use wpdoctor_core::{TokenId, UserRole};
use wpdoctor_runtime::{Engine, NewToken};

use crate::problem::{Problem, Result};
use crate::rate::Rate;

pub const SESSION_COOKIE: &str = "wpdoctor_session";
const MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq)]
pub enum SignIn {
    Required,
    /// Every request from this machine is an admin's.
    Bypassed,
}

/// Where a request carries its token. The API takes no cookie, so no other site can borrow a browser's session for it.
#[derive(Clone, Copy)]
pub enum Via {
    Bearer,
    Cookie,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Caller {
    /// As the audit trail names them.
    pub actor: String,
    pub role: UserRole,
    pub token: Option<TokenId>,
    /// Whether the token came of a sign-in.
    pub session: bool,
}

pub struct Gate {
    sign_in: SignIn,
    requests: Rate,
    /// The tightest. A guesser at one address can't lock a user out at another.
    failures_by_both: Rate,
    failures_by_name: Rate,
    failures_by_address: Rate,
}

impl Gate {
    pub fn new(sign_in: SignIn) -> Self {
        Self {
            sign_in,
            requests: Rate::new("requests", 6000, MINUTE),
            failures_by_both: Rate::new("failed sign-ins for one name from one address", 5, MINUTE * 5),
            failures_by_name: Rate::new("failed sign-ins for one name", 50, MINUTE * 5),
            failures_by_address: Rate::new("failed sign-ins from one address", 20, MINUTE * 5),
        }
    }

    pub async fn admit(
        &self,
        engine: &Engine,
        headers: &HeaderMap,
        via: Via,
        peer: IpAddr,
        needs: UserRole,
    ) -> Result<Caller> {
        let caller = match self.sign_in {
            SignIn::Required => identify(engine, headers, via).await,
            SignIn::Bypassed => developer(headers, peer),
        };
        self.requests.take(caller.as_ref().map(|caller| caller.token).map_err(|_| peer), engine.clock().steady())?;
        match caller? {
            Caller { role, .. } if !role.includes(needs) => {
                Err(Problem::new(StatusCode::FORBIDDEN, format!("this takes the role {needs}, and yours is {role}")))
            }
            caller => Ok(caller),
        }
    }

    pub async fn still_admits(&self, engine: &Engine, headers: &HeaderMap, via: Via) -> bool {
        self.sign_in == SignIn::Bypassed || identify(engine, headers, via).await.is_ok()
    }

    /// Each try counts as a failure until it has succeeded, so that many at once can't slip past the limits.
    pub async fn sign_in(&self, engine: &Engine, peer: IpAddr, name: &str, password: String) -> Result<NewToken> {
        let (name, now) = (name.trim().to_lowercase(), engine.clock().steady());
        self.failures_by_address.take(peer, now)?;
        self.failures_by_both.take((&name, peer), now)?;
        self.failures_by_name.take(&name, now)?;
        let session = engine.sign_in(&name, password).await?;
        let session = session.ok_or_else(|| unauthorized("the name or the password is wrong"))?;
        self.failures_by_address.give_back(peer);
        self.failures_by_both.give_back((&name, peer));
        self.failures_by_name.give_back(&name);
        Ok(session)
    }
}

async fn identify(engine: &Engine, headers: &HeaderMap, via: Via) -> Result<Caller> {
    let texts = |name| headers.get_all(name).into_iter().map(|header| String::from_utf8_lossy(header.as_bytes()));
    let secret = match via {
        Via::Bearer => texts(AUTHORIZATION)
            .find_map(|text| {
                let (scheme, token) = text.split_once(' ')?;
                scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
            })
            .ok_or("send `Authorization: Bearer TOKEN`; `wpdoctor token create` makes a token"),
        Via::Cookie => texts(COOKIE)
            .flat_map(Cookie::split_parse)
            .flatten()
            .find_map(|cookie| (cookie.name() == SESSION_COOKIE).then(|| cookie.value().to_owned()))
            .ok_or("you are not signed in"),
    };
    let token = engine.authenticate(&secret.map_err(unauthorized)?).await?;
    let token = token.ok_or_else(|| unauthorized("the token is unknown, revoked or expired"))?;
    Ok(Caller { actor: token.actor(), role: token.spec.role, token: Some(token.id), session: token.spec.session })
}

/// A page in the developer's browser can reach loopback too, under its own origin or a name that resolves there.
fn developer(headers: &HeaderMap, peer: IpAddr) -> Result<Caller> {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let is_loopback =
        |name: &str| name == "localhost" || name.parse().is_ok_and(|address: IpAddr| address.is_loopback());
    let is_local = host.parse().is_ok_and(|host: Authority| is_loopback(host.host().trim_matches(['[', ']'])));
    let is_own_origin = headers.get(ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
    if !(peer.is_loopback() && is_local && is_own_origin) {
        return Err(Problem::new(
            StatusCode::FORBIDDEN,
            "without sign-in, only requests to loopback from no other site pass",
        ));
    }
    Ok(Caller { actor: "no-sign-in".into(), role: UserRole::Admin, token: None, session: false })
}

fn unauthorized(detail: &str) -> Problem {
    Problem::new(StatusCode::UNAUTHORIZED, detail)
}
