//! The mode, the rules, the users and the tokens.

use serde_json::json;
use wpdoctor_core::{Filter, UserRole};

use super::pager::SIZE;
use super::visit::{Shown, Visit};

pub async fn show(visit: Visit) -> Shown {
    let (store, mut context) = (visit.store(), json!({ "tenant": visit.store().tenant().await? }));
    context["rules"] = visit.engine().rules().await?.into();
    if visit.caller.role == UserRole::Admin {
        let mut tokens = store.tokens(Filter { newest_first: true, ..Filter::default() }).await?;
        tokens.retain(|token| token.is_valid(visit.engine().clock().now()));
        context["users"] = json!(visit.numbered("users", store.users().await?, SIZE)?);
        context["tokens"] = json!(visit.numbered("tokens", tokens, SIZE)?);
    }
    visit.show("settings.html", context).await
}

pub async fn set_mode(visit: Visit) -> Shown {
    visit.store().set_mode(visit.required("mode")?, visit.actor()).await?;
    visit.go("/settings")
}

pub async fn set_rules(visit: Visit) -> Shown {
    visit.engine().set_rules(visit.raw("rules"), visit.actor()).await?;
    visit.go("/settings")
}

pub async fn freeze(visit: Visit) -> Shown {
    visit.engine().freeze(visit.raw("reason"), visit.actor()).await?;
    visit.go("/settings")
}

pub async fn lift_freeze(visit: Visit) -> Shown {
    visit.store().set_freeze(None, visit.actor()).await?;
    visit.go("/settings")
}

pub async fn save_user(visit: Visit) -> Shown {
    let (name, role) = (visit.required::<String>("name")?, visit.required("role")?);
    visit.keep_own_role(&name, Some(role))?;
    visit.engine().save_user(&name, role, visit.raw("password"), visit.actor()).await?;
    visit.go("/settings")
}

pub async fn remove_user(visit: Visit) -> Shown {
    visit.keep_own_role(&visit.name, None)?;
    visit.store().remove_user(&visit.name.to_lowercase(), visit.actor()).await?;
    visit.go("/settings")
}

pub async fn create_token(visit: Visit) -> Shown {
    let name: String = visit.required("name")?;
    let token = visit.engine().create_token(&name, visit.required("role")?, visit.actor()).await?;
    visit.show("new_token.html", json!({ "new": token })).await
}

pub async fn revoke_token(visit: Visit) -> Shown {
    visit.store().revoke_token(visit.id()?, visit.actor()).await?;
    visit.go("/settings")
}
