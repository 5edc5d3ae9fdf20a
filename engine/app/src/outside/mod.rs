//! The transport: SSH for commands, and HTTP from this machine for a look at a site as its visitors get it.

mod names;
mod visit;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use serde_json::{Value, json};
use url::Url;
use wpdoctor_core::{Access, Exit, OfferedKey, Output, Permit, Receipt, Transport, TransportError};
use wpdoctor_ssh::Ssh;

pub use self::names::Names;
use self::names::{Lookup, is_private};
use self::visit::{Reach, Visit};

const SSH_PORT: u16 = 22;

pub struct Network {
    pub ssh: Arc<Ssh>,
    pub names: Names,
}

#[async_trait]
impl Transport for Network {
    async fn host_key(&self, at: &Access, fingerprint: Option<&str>) -> Result<OfferedKey, TransportError> {
        self.ssh.host_key(at, fingerprint).await
    }

    async fn log_in(&self, access: &Access) -> Result<(), TransportError> {
        self.ssh.log_in(access).await
    }

    async fn run(&self, access: &Access, permit: Permit) -> Result<Output, TransportError> {
        let call = permit.call();
        if !call.outside {
            return self.ssh.run(access, permit).await;
        }
        let seen = look(&self.names, access, &call.command.words.concat(), call.command.timeout).await;
        let (status, stdout, stderr) =
            seen.map_or_else(|reason| (1, String::new(), reason), |seen| (0, seen.to_string(), String::new()));
        let (stdout, stderr) = (stdout.into_bytes().into(), stderr.into_bytes().into());
        Ok(Output { exit: Exit::Status(status), stdout, stderr, cut: false })
    }

    async fn recall(&self, access: &Access, permit: Permit) -> Result<Receipt, TransportError> {
        self.ssh.recall(access, permit).await
    }
}

/// What a visitor gets, or why this machine can't tell.
async fn look(names: &Names, access: &Access, url: &str, patience: Duration) -> Result<Value, String> {
    let url = Url::parse(url).map_err(|error| format!("the URL is not valid: {error}"))?;
    let name = url.host_str().filter(|_| matches!(url.scheme(), "http" | "https")).ok_or("only HTTP is fetched")?;
    let own = own_addresses(names, access).await;
    let lookup = names.look_up(name).await?;
    let reserved = matches!(lookup, Lookup::Reserved);
    let addresses = match lookup {
        Lookup::Found(addresses) => addresses,
        Lookup::Reserved if own.is_empty() => {
            return Err(format!("{name} is reserved, and its host is not reached directly"));
        }
        Lookup::Reserved => own.clone(),
        Lookup::NoSuchName => return Ok(json!({ "resolves": false })),
    };
    // A host chooses its sites' names, and must not get to steer a request into this machine's own network.
    let allowed = addresses.into_iter().filter(|address| own.contains(address) || !is_private(*address));
    let address = allowed.min().ok_or_else(|| format!("{name} leads to a private address that is not the host's"))?;

    let (seen, is_host) = (Visit::at(&url, address, patience).await, own.contains(&address));
    let origin = match own.iter().min() {
        Some(own) if !is_host && !seen.is_fine() => Some(Visit::at(&url, *own, patience).await),
        _ => None,
    };
    // SSH shows that the host's own address can be reached. For any other, that takes an answer from the internet.
    let is_online =
        origin.as_ref().is_some_and(|origin| origin.reach == Reach::Answered && !is_private(origin.address));
    if matches!(seen.reach, Reach::Refused | Reach::Silent) && !is_host && !is_online {
        return Err(format!("{name} was not reached at {address}, but this machine may have no way out"));
    }
    let origin = Vec::from_iter(origin);
    Ok(json!({ "resolves": true, "reserved": reserved, "visits": [seen], "is_host": is_host, "origin": origin }))
}

/// None if the host is behind a jump host or a forwarded port, where its address would lead somewhere else.
async fn own_addresses(names: &Names, access: &Access) -> Vec<IpAddr> {
    if access.via.is_some() {
        return Vec::new();
    }
    let mut addresses = names.resolve(&access.address).await;
    addresses.retain(|address| access.port == SSH_PORT || !address.is_loopback());
    addresses
}

#[cfg(test)]
mod tests {
    use axum::http::StatusCode;
    use axum::response::Redirect;
    use axum::routing::get;

    use super::*;

    /// Looks at a path of a server on this machine, which plays the host at `host`.
    async fn look_at(name: &str, path: &str, names: &str, host: Access) -> Result<Value, String> {
        crate::choose_cryptography();
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{name}:{}{path}", listener.local_addr().unwrap().port());
        let routes = axum::Router::new()
            .route("/", get(async || "fine"))
            .route("/loop", get(async || Redirect::to("/loop")))
            .route("/away", get(async || Redirect::to("http://127.0.0.9:1/")))
            .route("/cdn", get(async || (StatusCode::BAD_GATEWAY, [("server", "edge"), ("set-cookie", "secret")])));
        if path != "/closed" {
            tokio::spawn(async { axum::serve(listener, routes).await });
        } else {
            drop(listener);
        }
        look(&Names::only(names).unwrap(), &host, &url, Duration::from_secs(5)).await
    }

    fn host() -> Access {
        Access::new("me", "127.0.0.1", None)
    }

    #[tokio::test]
    async fn a_reserved_name_is_fetched_at_the_hosts_address() {
        for (path, reach, status) in
            [("/", "answered", 200), ("/loop", "looped", 0), ("/away", "answered", 303), ("/closed", "refused", 0)]
        {
            let seen = look_at("shop.test", path, "", host()).await.unwrap();
            assert_eq!((&seen["visits"][0]["reach"], &seen["visits"][0]["status"]), (&reach.into(), &status.into()));
        }
    }

    #[tokio::test]
    async fn of_the_headers_only_the_servers_name_is_kept_with_its_value() {
        let seen = look_at("shop.test", "/cdn", "", host()).await.unwrap().to_string();
        assert!(
            seen.contains(r#""server":"edge""#) && seen.contains("set-cookie") && !seen.contains("secret"),
            "{seen}"
        );
    }

    #[tokio::test]
    async fn a_private_address_is_fetched_only_if_it_is_the_hosts() {
        assert!(look_at("shop.org", "/", "shop.org=127.0.0.1", host()).await.is_ok());
        let elsewhere = Access::new("me", "127.0.0.2", None);
        let refusal = look_at("shop.org", "/", "shop.org=127.0.0.1", elsewhere).await.unwrap_err();
        assert!(refusal.contains("private address"), "{refusal}");
    }

    #[tokio::test]
    async fn a_host_that_is_not_reached_directly_is_not_judged() {
        let forwarded = Access::new("me", "127.0.0.1", Some(2222));
        for access in [forwarded, Access { via: Some(host().into()), ..host() }] {
            assert!(look_at("shop.test", "/", "", access).await.unwrap_err().contains("not reached directly"));
        }
    }

    #[tokio::test]
    async fn a_name_that_does_not_exist_is_an_answer() {
        assert_eq!(look_at("shop.org", "/", "shop.org=", host()).await, Ok(json!({ "resolves": false })));
    }
}
