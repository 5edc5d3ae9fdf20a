use serde_json::{Value, json};
use wpdoctor_core::{Certainty, Mode, PlanStatus, Resource, TransportError};

use crate::host::Reaction;
use crate::world::World;

/// Discovers again, and gives the site `shop`.
async fn shop_after(world: &World, listing: Reaction) -> Resource {
    world.host.on("list", listing);
    world.run("discover").await;
    world.engine.inventory("web1").await.unwrap().get("site", "shop").unwrap().clone()
}

fn listing(shop: Value) -> Reaction {
    let queues = json!([{ "name": "a", "owner": "www" }, { "name": "b", "owner": "shop" }]);
    Reaction::Print(json!({ "sites": [shop], "queues": queues }).to_string())
}

fn queue(site: &Resource) -> (&str, Certainty) {
    (&site.links["queue"].value, site.links["queue"].certainty)
}

#[tokio::test]
async fn only_a_complete_probe_marks_a_site_gone() {
    let world = World::new(Mode::Readonly, &[]).await;
    let only_blog = json!({ "sites": { "name": "blog" } }).to_string();
    assert!(shop_after(&world, Reaction::Fail).await.gone_at.is_none());
    assert!(shop_after(&world, Reaction::Cut(only_blog.clone())).await.gone_at.is_none());
    let partial = Reaction::Print(format!(r#"{only_blog} {{"unread": "shop.conf is closed"}}"#));
    assert!(shop_after(&world, partial).await.gone_at.is_none());
    assert_eq!(world.run("discover").await.not_checked[0].reason, "shop.conf is closed");
    assert!(shop_after(&world, Reaction::Print(only_blog)).await.gone_at.is_some());
    assert!(shop_after(&world, listing(json!({ "name": "shop" }))).await.gone_at.is_none());
}

#[tokio::test]
async fn a_link_and_a_fact_that_stop_showing_keep_their_last_values_as_inferred() {
    let world = World::new(Mode::Readonly, &[]).await;
    let shop = shop_after(&world, listing(json!({ "name": "shop", "queue": "a", "owner": "shop" }))).await;
    assert_eq!(queue(&shop), ("a", Certainty::Verified));
    let shop = shop_after(&world, listing(json!({ "name": "shop", "queue": "stale" }))).await;
    assert_eq!(queue(&shop), ("a", Certainty::Inferred));
    assert_eq!((&shop.facts["owner"].value, shop.facts["owner"].certainty), (&json!("shop"), Certainty::Inferred));
}

#[tokio::test]
async fn a_link_that_never_matched_is_guessed_by_its_rules() {
    let world = World::new(Mode::Readonly, &[]).await;
    let shop = shop_after(&world, listing(json!({ "name": "shop", "queue": "stale", "owner": "shop" }))).await;
    assert_eq!(queue(&shop), ("b", Certainty::Inferred));
}

#[tokio::test]
async fn an_unreachable_host_fails_the_plan_and_leaves_what_was_known() {
    let world = World::new(Mode::Readonly, &[]).await;
    let before = world.engine.store().resources("web1").await.unwrap();
    world.host.on("list", Reaction::Lose(TransportError::Unreachable("no route".into())));
    assert_eq!(world.run("discover").await.workplan.status, PlanStatus::Failed);
    assert_eq!(world.engine.store().resources("web1").await.unwrap(), before);
}

#[tokio::test]
async fn a_host_cannot_flood_the_inventory() {
    let world = World::new(Mode::Readonly, &[]).await;
    world.host.prints("list", json!({ "sites": Vec::from_iter((0..500).map(|name| json!({ "name": name }))) }));
    let report = world.run("discover").await;
    assert_eq!(report.not_checked[0].reason, "the host is past its limit of 10 sites and services");
    assert_eq!(world.engine.sites().await.unwrap().len(), 10);
}

#[tokio::test]
async fn what_changed_is_told_and_kept_and_a_link_can_end() {
    let world = World::new(Mode::Readonly, &[]).await;
    shop_after(&world, listing(json!({ "name": "shop", "queue": "a", "owner": "shop" }))).await;
    let shop = shop_after(&world, listing(json!({ "name": "shop", "queue": "nothing", "owner": "shop" }))).await;
    assert!(shop.links.is_empty());

    let store = world.engine.store();
    let earlier = store.earlier_facts("web1", 9).await.unwrap();
    assert_eq!(Vec::from_iter(earlier.iter().map(|fact| (&*fact.fact, &fact.was.value))), [("wants", &json!("a"))]);
    let told = store.activity(Default::default()).await.unwrap();
    let changes = told.iter().map(|entry| &entry.note.message).filter(|message| message.starts_with("Changed"));
    assert_eq!(Vec::from_iter(changes), ["Changed on shop: wants from a to nothing; queue from a to none."]);
}

#[tokio::test]
async fn an_adapter_doubts_nothing_that_another_has_found_and_observes() {
    let playbooks = [
        r#"adapter: second, summary: Finds no queue, discover: { role: operator, after: [played],
           yields: { queue: { rows: "{{ [] }}", key: none, facts: { owner: nobody } } } }"#,
        "operation: both, summary: Discover, target: host, risk: R0, discover: [second]",
    ];
    let world = World::new(Mode::Readonly, &playbooks).await;
    world.host.on("list", listing(json!({ "name": "shop" })));
    assert_eq!(world.run("both").await.workplan.status, PlanStatus::Completed);
    let inventory = world.engine.inventory("web1").await.unwrap();
    assert_eq!(inventory.get("queue", "a").unwrap().facts["owner"].certainty, Certainty::Verified);
}
