//! `wpdoctor serve`, and a client of its API.

use std::io::{Read, Write};
use std::net::TcpStream;

use reqwest::blocking::{Client, RequestBuilder};
use serde_json::Value;

use crate::background::{Background, eventually};
use crate::doctor::Doctor;

pub struct Server {
    pub process: Background,
    pub address: String,
    /// An admin's.
    pub token: String,
    client: Client,
}

impl Doctor {
    pub fn token(&self, role: &str) -> String {
        let name = uuid::Uuid::new_v4().simple().to_string();
        self.json(0, &["token", "create", &name, "--role", role])["token"].as_str().unwrap().into()
    }

    pub fn serve(&self, args: &[&str]) -> Server {
        let (token, process) = (self.token("admin"), self.start(&[&["serve", "--listen=127.0.0.1:0"], args].concat()));
        let address = eventually(|| {
            let log = process.printed().stderr;
            Some(log.split_once("listening on http://")?.1.split_once(['\n', '"'])?.0.to_owned())
        });
        Server { process, address, token, client: client() }
    }
}

pub fn client() -> Client {
    #[expect(deprecated, reason = "as in main.rs")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Client::builder().no_proxy().timeout(None).build().unwrap()
}

impl Server {
    /// With no token. `line` is like `GET /tasks`.
    pub fn anonymous(&self, line: &str) -> RequestBuilder {
        let (method, path) = line.split_once(' ').unwrap();
        self.client.request(method.parse().unwrap(), format!("http://{}/api/v1{path}", self.address))
    }

    pub fn request(&self, line: &str) -> RequestBuilder {
        self.anonymous(line).bearer_auth(&self.token)
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        answer(200, self.request(&format!("GET {path}")))
    }

    #[track_caller]
    pub fn post(&self, status: u16, path: &str, body: Value) -> Value {
        answer(status, self.request(&format!("POST {path}")).json(&body))
    }

    /// Sends a request's first bytes as they are.
    pub fn connect(&self, line: &str, rest: &str) -> TcpStream {
        let ((method, path), mut socket) = (line.split_once(' ').unwrap(), TcpStream::connect(&self.address).unwrap());
        let head = format!("{method} /api/v1{path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\n", self.token);
        socket.write_all(format!("{head}{rest}").as_bytes()).unwrap();
        socket
    }
}

/// Asserts the status, and that an error is problem details.
#[track_caller]
pub fn answer(status: u16, request: RequestBuilder) -> Value {
    let response = request.send().unwrap();
    let (url, found, kind) =
        (response.url().clone(), response.status(), response.headers().get("content-type").cloned());
    let body = response.json::<Value>().unwrap_or_default();
    assert_eq!(found, status, "{url}: {body}");
    if status >= 400 {
        assert_eq!((kind.unwrap().to_str().unwrap(), &body["status"]), ("application/problem+json", &status.into()));
    }
    body
}

pub fn status_of(socket: &mut TcpStream) -> String {
    let mut start = [0; 12];
    socket.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into()
}
