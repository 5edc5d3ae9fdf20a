//! A route is declared once. Its guard, its parsing and its OpenAPI all follow from that declaration.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, Extension, Request};
use axum::http::{HeaderMap, Method};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, on};
use futures::FutureExt;
use futures::future::BoxFuture;
use schemars::SchemaGenerator;
use serde_json::Value;
use wpdoctor_core::{Store, UserRole};
use wpdoctor_runtime::Engine;

use crate::answer::Answer;
use crate::gate::{Caller, Via};
use crate::input::{Expected, Input, Received};
use crate::problem::{Problem, Result};
use crate::server::Server;

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    pub summary: &'static str,
    /// The least role that may use it. Nothing, if it is open to all.
    pub role: Option<UserRole>,
    pub expected: Expected,
    pub responses: fn(&mut SchemaGenerator) -> Value,
    handler: Handler,
}

type Handler = Box<dyn Fn(Call, Received) -> BoxFuture<'static, Result<Response>> + Send + Sync>;

/// A request that the gate has let through.
pub struct Call {
    pub server: Arc<Server>,
    pub caller: Caller,
    pub peer: IpAddr,
    pub headers: HeaderMap,
    via: Via,
}

impl Call {
    /// So that no slip leaves the tenant without an admin. `role` is what the user would have afterwards.
    pub fn keep_own_role(&self, user: &str, role: Option<UserRole>) -> Result<()> {
        let is_own = self.actor().strip_prefix("user:").is_some_and(|own| own.eq_ignore_ascii_case(user.trim()));
        match is_own && role != Some(UserRole::Admin) {
            true => Err(Problem::invalid("you can't remove yourself or lower your own role; another admin can")),
            false => Ok(()),
        }
    }

    /// With no role, anyone is let through.
    pub async fn admit(
        server: Arc<Server>,
        peer: IpAddr,
        headers: HeaderMap,
        via: Via,
        role: Option<UserRole>,
    ) -> Result<Self> {
        let caller = match role {
            Some(role) => server.gate.admit(&server.engine, &headers, via, peer, role).await?,
            None => Caller { actor: "anyone".into(), role: UserRole::Viewer, token: None, session: false },
        };
        if role.is_some() {
            // No answer lags behind a pin. One that can't be loaded must not shut out the admin who would move it.
            server.engine.fresh_bundle().await.ok();
        }
        Ok(Self { server, caller, peer, headers, via })
    }

    /// For a request that lasts, since its token can be revoked meanwhile.
    pub async fn is_still_admitted(&self) -> bool {
        self.server.gate.still_admits(self.engine(), &self.headers, self.via).await
    }

    pub fn engine(&self) -> &Engine {
        &self.server.engine
    }

    pub fn store(&self) -> &dyn Store {
        self.server.engine.store()
    }

    pub fn actor(&self) -> &str {
        &self.caller.actor
    }
}

impl Route {
    /// `line` is the method and the path, such as `GET /tasks/{id}`.
    pub fn new<I: Input, A: Answer, F: Future<Output = Result<A>> + Send + 'static>(
        line: &'static str,
        role: impl Into<Option<UserRole>>,
        summary: &'static str,
        handler: fn(Call, I) -> F,
    ) -> Self {
        let (method, path) = line.split_once(' ').expect("a route has a method and a path");
        let mut expected = Expected::default();
        I::describe(&mut expected);
        let handler: Handler = Box::new(move |call, received| match I::read(&received) {
            Ok(input) => handler(call, input).map(|answer| answer.map(A::respond)).boxed(),
            Err(problem) => async { Err(problem) }.boxed(),
        });
        let method = method.parse().expect("a route's method is a word");
        Self { method, path, summary, role: role.into(), expected, responses: A::describe, handler }
    }

    pub fn mount(self, router: Router, server: Arc<Server>) -> Router {
        let method = MethodFilter::try_from(self.method.clone()).expect("a route's method is a standard one");
        let (path, route) = (self.path, Arc::new(self));
        let serve = async move |Extension(ConnectInfo(peer)): Extension<ConnectInfo<SocketAddr>>, request: Request| {
            let response = route.serve(server, peer.ip().to_canonical(), request).await.into_response();
            tracing::debug!(method = %route.method, route = route.path, status = response.status().as_u16(), "answered");
            response
        };
        router.route(path, on(method, serve))
    }

    async fn serve(&self, server: Arc<Server>, peer: IpAddr, request: Request) -> Result<Response> {
        let call = Call::admit(server, peer, request.headers().clone(), Via::Bearer, self.role).await?;
        (self.handler)(call, Received::from(request, &self.expected).await?).await
    }
}
