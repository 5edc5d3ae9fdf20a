//! Accepts connections, and bounds how many there are and how long each may dawdle.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::map_response;
use axum::response::Response;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::Value;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use wpdoctor_runtime::Engine;

use crate::gate::{Gate, SignIn};
use crate::problem::Problem;
use crate::{api, openapi};

pub(crate) const PREFIX: &str = "/api/v1";
/// Well under the usual limit on open files, which the store and SSH need their share of.
const MAX_CONNECTIONS: usize = 400;
pub(crate) const MAX_STREAMS: usize = 200;
const MAX_HEAD_BYTES: usize = 32 << 10;
const HEAD_PATIENCE: Duration = Duration::from_secs(10);

/// What every request shares.
pub(crate) struct Server {
    pub engine: Arc<Engine>,
    pub gate: Gate,
    pub openapi: Value,
    pub streams: Arc<Semaphore>,
    closing: watch::Receiver<bool>,
}

/// Serves until `closing` turns true, and then until the requests under way have been answered.
pub async fn serve(mut listener: TcpListener, engine: Arc<Engine>, sign_in: SignIn, closing: watch::Receiver<bool>) {
    let (routes, streams) = (api::routes(), Semaphore::new(MAX_STREAMS).into());
    let server =
        Arc::new(Server { engine, gate: Gate::new(sign_in), openapi: openapi::document(&routes), streams, closing });
    let router = routes.into_iter().fold(Router::new(), |router, route| route.mount(router, server.clone()));
    let router = router
        .fallback(async || Problem::new(StatusCode::NOT_FOUND, format!("no such route; see {PREFIX}/openapi.json")))
        .method_not_allowed_fallback(async || Problem::new(StatusCode::METHOD_NOT_ALLOWED, "see the `Allow` header"))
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

impl Server {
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

/// What a host wrote must never be taken for a page by a browser.
async fn with_safe_headers(mut response: Response) -> Response {
    for (name, value) in [
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
        (CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
