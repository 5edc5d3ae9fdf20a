//! The installed bundles, the pin, and the trusted keys.

use serde_json::json;
use wpdoctor_runtime::{pin_bundle, roll_back_bundle};

use super::visit::{Shown, Visit};

pub async fn list(visit: Visit) -> Shown {
    let (shelf, engine) = (visit.store().shelf().await?, visit.engine());
    let context = json!({
        "shelf": shelf,
        "pinned": shelf.pinned(),
        "can_roll_back": shelf.previous().is_some(),
        "previous": shelf.previous().flatten(),
        "follows_pin": engine.follows_pin(),
    });
    visit.show("bundles.html", context).await
}

pub async fn pin(visit: Visit) -> Shown {
    pin_bundle(visit.store(), &visit.name, visit.actor()).await?;
    visit.go("/bundles")
}

pub async fn roll_back(visit: Visit) -> Shown {
    roll_back_bundle(visit.store(), visit.actor()).await?;
    visit.go("/bundles")
}
