//! One request for a page: its guards, its fields, and the ways to answer it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::net::{IpAddr, SocketAddr};
use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, Extension, Request};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{MethodFilter, on};
use futures::FutureExt;
use futures::future::BoxFuture;
use jiff::tz::TimeZone;
use serde_json::{Value, json};
use wpdoctor_core::{ApprovalStatus, Filter, IncidentStatus, PlanId, UserRole};

use crate::gate::Via;
use crate::input::{path_id, whole_body};
use crate::problem::{Problem, Result};
use crate::route::Call;
use crate::server::Server;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
/// A page's links repeat its query, so a long one would swell it.
const MAX_QUERY_BYTES: usize = 2000;

pub type Shown = Result<Response>;

pub struct Page {
    /// The method and the path.
    pub line: &'static str,
    pub role: Option<UserRole>,
    show: Box<dyn Fn(Visit) -> BoxFuture<'static, Shown> + Send + Sync>,
}

pub struct Visit {
    pub call: Call,
    /// The `{id}` in the path.
    pub name: String,
    /// Of the query, or for a `POST` of the form.
    pub fields: BTreeMap<String, String>,
    /// Taken before anything else is read, so that no later change can go unnoticed. A form's answer has none.
    pub pulse: Option<String>,
}

type Peer = Extension<ConnectInfo<SocketAddr>>;

impl Page {
    pub fn new<F: Future<Output = Shown> + Send + 'static>(
        line: &'static str,
        role: impl Into<Option<UserRole>>,
        show: fn(Visit) -> F,
    ) -> Self {
        Self { line, role: role.into(), show: Box::new(move |visit| show(visit).boxed()) }
    }

    pub fn mount(self, router: Router, server: Arc<Server>) -> Router {
        let (method, path) = self.line.split_once(' ').expect("a page has a method and a path");
        router
            .route(path, on(if method == "GET" { MethodFilter::GET } else { MethodFilter::POST }, self.handler(server)))
    }

    pub fn handler(self, server: Arc<Server>) -> impl Fn(Peer, Request) -> BoxFuture<'static, Response> + Clone {
        let page = Arc::new(self);
        move |Extension(ConnectInfo(peer)), request| {
            let (page, server) = (page.clone(), server.clone());
            async move { page.serve(server, peer.ip().to_canonical(), request).await }.boxed()
        }
    }

    async fn serve(&self, server: Arc<Server>, peer: IpAddr, request: Request) -> Response {
        let (is_form, uri, headers) =
            (request.method() == Method::POST, request.uri().clone(), request.headers().clone());
        let problem = match async { (self.show)(self.visit(server.clone(), peer, request).await?).await }.await {
            Ok(response) => return response,
            Err(problem) if problem.status() == StatusCode::UNAUTHORIZED && !is_form => {
                return to_sign_in(&server, &uri);
            }
            Err(problem) => problem,
        };
        // Whoever is signed in keeps the navigation, and with it the pending approvals.
        let context = json!({ "problem": problem, "is_form": is_form, "is_open": self.role.is_none() });
        let shown = match Call::admit(server.clone(), peer, headers, Via::Cookie, Some(UserRole::Viewer)).await {
            Ok(call) => Visit { call, name: "".into(), fields: [].into(), pulse: None }
                .show("error.html", context.clone())
                .await
                .ok(),
            Err(_) => None,
        };
        match shown.or_else(|| render(&server, "error.html", &context).ok()) {
            Some(page) => (problem.status(), page).into_response(),
            None => problem.into_response(),
        }
    }

    async fn visit(&self, server: Arc<Server>, peer: IpAddr, request: Request) -> Result<Visit> {
        let (mut head, body) = request.into_parts();
        let (is_form, query) = (head.method == Method::POST, head.uri.query().unwrap_or_default().to_owned());
        if is_form {
            refuse_other_sites(&server, &head.headers)?;
        }
        if query.len() > MAX_QUERY_BYTES {
            return Err(Problem::new(StatusCode::URI_TOO_LONG, format!("a query has at most {MAX_QUERY_BYTES} bytes")));
        }
        let call = Call::admit(server, peer, head.headers.clone(), Via::Cookie, self.role).await?;
        let (encoded, pulse) = match is_form {
            true => (whole_body(body).await?, None),
            false => (query.into(), Some(call.store().pulse().await?)),
        };
        let fields = form_urlencoded::parse(&encoded).into_owned().collect();
        Ok(Visit { call, name: path_id(&mut head).await?, fields, pulse })
    }
}

impl Visit {
    pub fn id<T: FromStr<Err: Display>>(&self) -> Result<T> {
        self.name.parse().map_err(|error: T::Err| Problem::new(StatusCode::NOT_FOUND, error.to_string()))
    }

    /// Exactly as it was typed.
    pub fn raw(&self, name: &str) -> String {
        self.fields.get(name).cloned().unwrap_or_default()
    }

    /// Nothing, if it is blank. Browsers send a line break as two characters.
    pub fn text(&self, name: &str) -> Option<String> {
        Some(self.raw(name).trim().replace("\r\n", "\n")).filter(|text| !text.is_empty())
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let parse =
            |text: String| text.parse().map_err(|_| Problem::invalid(format!("`{text}` is not a valid {name}")));
        self.text(name).map(parse).transpose()
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        self.parsed(name)?.ok_or_else(|| Problem::invalid(format!("the {name} is missing")))
    }

    /// What every list of records can be narrowed by.
    pub fn filter(&self) -> Result<Filter> {
        Ok(Filter {
            incident: self.parsed("incident")?,
            plan: self.parsed("workplan")?,
            host: self.text("host").map(|host| host.to_lowercase()),
            search: self.text("q"),
            ..Filter::default()
        })
    }

    /// A page, with what stands around every one.
    pub async fn show(&self, template: &str, mut context: Value) -> Shown {
        let (store, role) = (self.store(), self.caller.role);
        let (counts, tenant) = (store.counts().await?, store.tenant().await?);
        let unresolved =
            IncidentStatus::UNRESOLVED.iter().filter_map(|status| counts.incidents.get(&status.to_string()));
        // The oldest is read only if some were counted: one that is asked for between the two reads has no count.
        let pending = counts.approvals.get(&ApprovalStatus::Pending.to_string());
        let oldest = match pending {
            Some(_) => store.approvals(Filter { limit: Some(1), ..Filter::status(ApprovalStatus::Pending) }).await?,
            None => Vec::new(),
        };
        context["shell"] = json!({
            "me": self.caller,
            "mode": tenant.mode,
            "freeze": tenant.freeze,
            "pending": pending,
            "oldest_pending": oldest.first(),
            "unresolved": unresolved.sum::<u64>(),
            "pulse": self.pulse,
            "is_replay": self.server.settings.is_replay,
        });
        context["may"] = json!({ "operate": role >= UserRole::Operator, "administer": role >= UserRole::Admin });
        context["query"] = if self.pulse.is_some() { json!(self.fields) } else { json!({}) };
        render(&self.server, template, &context)
    }

    /// The browser's, which a script fills in.
    pub fn zone(&self) -> TimeZone {
        self.text("zone").and_then(|name| TimeZone::get(&name).ok()).unwrap_or(TimeZone::UTC)
    }

    /// Or to its incident, if it has one.
    pub async fn go_to_plan(&self, plan: PlanId) -> Shown {
        match self.store().plan(plan).await?.incident {
            Some(incident) => self.go(format!("/incidents/{incident}")),
            None => self.go(format!("/workplans/{plan}")),
        }
    }

    /// `path` is within WPDoctor.
    pub fn go(&self, path: impl Display) -> Shown {
        Ok(Redirect::to(&format!("{}{path}", self.server.settings.root())).into_response())
    }
}

impl Deref for Visit {
    type Target = Call;

    fn deref(&self) -> &Call {
        &self.call
    }
}

pub fn render(server: &Server, template: &str, context: &Value) -> Shown {
    Ok(([(CONTENT_SECURITY_POLICY, POLICY)], Html(server.views.render(template, context)?)).into_response())
}

/// `name` is made of ids, and never of what a host or a person wrote.
pub fn download(name: &str, media_type: &str, body: impl IntoResponse) -> Shown {
    let headers =
        [(CONTENT_TYPE, media_type.into()), (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    Ok((headers, body).into_response())
}

fn to_sign_in(server: &Server, wanted: &Uri) -> Response {
    let next = String::from_iter(form_urlencoded::byte_serialize(wanted.to_string().as_bytes()));
    let query = if wanted == "/" || next.len() > MAX_QUERY_BYTES / 2 { String::new() } else { format!("?next={next}") };
    Redirect::to(&format!("{}/sign-in{query}", server.settings.root())).into_response()
}

/// A browser names the page that sends a form, and no page can make it lie. `SameSite` alone would let a form
/// through from a customer's site on a sibling domain.
fn refuse_other_sites(server: &Server, headers: &HeaderMap) -> Result<()> {
    let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let (origin, host) = (header(ORIGIN.as_str()).unwrap_or_default(), header(HOST.as_str()));
    let is_public = server.settings.public_url.as_ref().is_some_and(|url| url.origin == origin);
    let is_direct = host.is_some() && origin.split_once("://").map(|(_, authority)| authority) == host;
    if (is_public || is_direct) && header("sec-fetch-site").is_none_or(|site| site == "same-origin") {
        return Ok(());
    }
    let hint = "behind a proxy, give `wpdoctor serve` its `--public-url`";
    Err(Problem::new(StatusCode::FORBIDDEN, format!("this form was not sent from WPDoctor's own pages; {hint}")))
}
