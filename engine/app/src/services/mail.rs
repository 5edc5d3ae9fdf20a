//! E-mail, as plain text through an SMTP server.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use lettre::message::header::ContentType;
use lettre::message::{Mailbox, Mailboxes};
use lettre::transport::smtp::authentication::Credentials;
use lettre::{AsyncSmtpTransport, AsyncTransport, Tokio1Executor};
use url::Url;
use wpdoctor_core::{Channel, Message, printable};

use super::Named;
use crate::config::{MailConfig, parsed};
use crate::failure::{Failure, Result};
use crate::vault::Secrets;

type Smtp = AsyncSmtpTransport<Tokio1Executor>;

const PATIENCE: Duration = Duration::from_secs(20);
const SERVERS: &str = "smtps://HOST, smtp://HOST:587?tls=required, or for no encryption smtp://HOST:25";

pub struct Mail {
    server: Url,
    login: Option<(String, Named)>,
    from: Mailbox,
    to: Mailboxes,
    /// What links start with.
    site: String,
}

impl Mail {
    pub fn configured(config: &MailConfig, secrets: &Arc<Secrets>, site: &str) -> Result<Option<Self>> {
        let server: Option<Url> = parsed("mail.server", &config.server, SERVERS)?;
        let from = parsed("mail.from", &config.from, "an e-mail address")?;
        let to = parsed("mail.to", &config.to, "e-mail addresses, with commas between them")?;
        let (server, from, to) = match (server, from, to) {
            (None, None, None) => return Ok(None),
            (Some(server), Some(from), Some(to)) => (server, from, to),
            _ => return Err(Failure::invalid("e-mail needs all of `mail.server`, `mail.from` and `mail.to`")),
        };
        let password = Named::by("mail.password", &config.password, secrets)?;
        let is_encrypted =
            server.scheme() == "smtps" || server.query_pairs().any(|pair| pair == ("tls".into(), "required".into()));
        let problem = match (&config.user, &password) {
            _ if Smtp::from_url(server.as_str()).is_err() || server.password().is_some() => {
                format!("`mail.server` must be {SERVERS}")
            }
            (Some(_), Some(_)) if !is_encrypted => "a password is sent only to smtps://, or with ?tls=required".into(),
            (Some(_), None) | (None, Some(_)) => "`mail.user` and `mail.password` go together".into(),
            _ => {
                return Ok(Some(Self {
                    server,
                    login: config.user.clone().zip(password),
                    from,
                    to,
                    site: site.into(),
                }));
            }
        };
        Err(Failure::invalid(problem))
    }
}

#[async_trait]
impl Channel for Mail {
    fn name(&self) -> &str {
        "mail"
    }

    async fn send(&self, key: &str, Message { title, about, lines, path }: &Message) -> Result<(), String> {
        // Indented, no line of a host's can pass for WPDoctor's own link.
        let quoted =
            String::from_iter([about].into_iter().chain(lines).map(|line| format!("  {}\n\n", printable(line))));
        let mail =
            self.to.iter().fold(lettre::Message::builder(), |mail, to| mail.to(to.clone())).from(self.from.clone());
        let mail = mail
            .message_id(Some(format!("<{key}@{}>", self.from.email.domain())))
            .subject(printable(&format!("[WPDoctor] {title}: {about}")))
            .header(ContentType::TEXT_PLAIN)
            .body(format!("{title}.\n\n{quoted}{}{path}\n", self.site))
            .map_err(|error| error.to_string())?;
        let mut smtp = Smtp::from_url(self.server.as_str()).map_err(|error| error.to_string())?;
        if let Some((user, password)) = &self.login {
            smtp = smtp.credentials(Credentials::new(user.clone(), password.read().await?));
        }
        let sent = tokio::time::timeout(PATIENCE, smtp.build::<Tokio1Executor>().send(mail)).await;
        sent.map_err(|_| "it did not answer in time")?.map(drop).map_err(|error| error.to_string())
    }
}
