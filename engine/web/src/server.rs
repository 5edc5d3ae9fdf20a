//! Accepts connections, and bounds how many there are and how long each may dawdle.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{map_request_with_state, map_response};
use axum::response::Response;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::Value;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::task::JoinSet;
use wpdoctor_runtime::Engine;

use crate::gate::{Gate, SignIn};
use crate::problem::Problem;
use crate::view::Views;
use crate::{Invitation, PublicUrl, api, mcp, openapi, pages};

pub(crate) const PREFIX: &str = "/api/v1";
/// Well under the usual limit on open files, which the store and SSH need their share of.
const MAX_CONNECTIONS: usize = 400;
const MAX_STREAMS: usize = 200;
const MAX_HEAD_BYTES: usize = 32 << 10;
const HEAD_PATIENCE: Duration = Duration::from_secs(10);

pub struct Settings {
    pub sign_in: SignIn,
    pub public_url: Option<PublicUrl>,
    /// For a tenant that has no admin yet.
    pub invitation: Option<Invitation>,
    /// The hosts are recordings, which the pages must say.
    pub is_replay: bool,
}

/// What every request shares.
pub(crate) struct Server {
    pub engine: Arc<Engine>,
    pub settings: Settings,
    pub gate: Gate,
    pub openapi: Value,
    pub views: Views,
    streams: Arc<Semaphore>,
    closing: watch::Receiver<bool>,
}

/// Serves until `closing` turns true, and then until the requests under way have been answered.
pub async fn serve(mut listener: TcpListener, engine: Arc<Engine>, settings: Settings, closing: watch::Receiver<bool>) {
    let (routes, streams) = (api::routes(), Semaphore::new(MAX_STREAMS).into());
    let (gate, openapi) = (Gate::new(settings.sign_in), openapi::document(&routes));
    let views = Views::new(engine.clone(), settings.root());
    let server = Arc::new(Server { engine, settings, gate, openapi, views, streams, closing });
    let api = routes.into_iter().fold(Router::new(), |router, route| route.mount(router, server.clone()));
    let api = api
        .fallback(async || Problem::new(StatusCode::NOT_FOUND, format!("no such route; see {PREFIX}/openapi.json")))
        .method_not_allowed_fallback(async || Problem::new(StatusCode::METHOD_NOT_ALLOWED, "see the `Allow` header"));
    let router = Router::new()
        .fallback_service(pages::router(&server).nest(PREFIX, api).route("/mcp", mcp::route(server.clone())))
        .layer(map_request_with_state(server.clone(), without_root))
        .layer(map_response(with_safe_headers));

    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            (socket, peer) = Listener::accept(&mut listener), if connections.len() < MAX_CONNECTIONS => {
                connections.spawn(connection(socket, router.clone().layer(Extension(ConnectInfo(peer))), server.clone()));
            }
            Some(_) = connections.join_next() => {}
            () = server.closed() => break,
        }
    }
    drop(listener);
    while connections.join_next().await.is_some() {}
}

impl Settings {
    /// What every path of a page starts with.
    pub(crate) fn root(&self) -> &str {
        self.public_url.as_ref().map_or("", |url| &url.root)
    }
}

impl Server {
    pub fn place_for_stream(&self) -> Result<OwnedSemaphorePermit, Problem> {
        let full =
            |_| Problem::too_many(format!("the limit is {MAX_STREAMS} streams at once"), Duration::from_secs(10));
        self.streams.clone().try_acquire_owned().map_err(full)
    }

    pub async fn closed(&self) {
        self.closing.clone().wait_for(|closing| *closing).await.ok();
    }
}

async fn connection(socket: TcpStream, router: Router, server: Arc<Server>) {
    socket.set_nodelay(true).ok();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_PATIENCE).max_buf_size(MAX_HEAD_BYTES);
    let mut served = std::pin::pin!(http.serve_connection(TokioIo::new(socket), TowerToHyperService::new(router)));
    tokio::select! {
        _ = served.as_mut() => return,
        () = server.closed() => served.as_mut().graceful_shutdown(),
    }
    served.await.ok();
}

/// A proxy may pass the public URL's path on, or take it off.
async fn without_root(State(server): State<Arc<Server>>, mut request: Request) -> Request {
    let whole = request.uri().path_and_query().map_or("", |whole| whole.as_str());
    let rest = whole.strip_prefix(server.settings.root()).filter(|rest| rest.is_empty() || rest.starts_with('/'));
    if let Some(Ok(uri)) = rest.map(|rest| if rest.is_empty() { "/" } else { rest }.parse()) {
        *request.uri_mut() = uri;
    }
    request
}

/// What a host wrote must never be taken for a page by a browser. A real page sets its own policy.
async fn with_safe_headers(mut response: Response) -> Response {
    for (name, value) in [
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
        (CACHE_CONTROL, "no-store"),
        (REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
