//! Checks the configuration.

use std::sync::Arc;

use serde_json::json;

use super::serve;
use crate::config::Config;
use crate::failure::Result;
use crate::services;
use crate::show::{Page, Reply};
use crate::vault::Secrets;

pub async fn check(config: &Config) -> Result<Reply> {
    let site = serve::usual_site(config)?;
    let (services, mut page) = (services::check(config, &Arc::new(Secrets::new(false))).await?, Page::for_stdout());
    let file = config
        .file
        .as_ref()
        .map_or("There is no file, and the variables are".into(), |file| format!("{} is", file.display()));
    page.paragraph("", &format!("{file} in order.")).paragraph("  Pages: ", &site);
    page.paragraph("  Services: ", &if services.is_empty() { "none".into() } else { services.join(", ") });
    Ok(Reply::new(&json!({ "file": config.file, "site": site, "services": services }), page))
}
