//! Schedules, alerts and notifications, on a clock that the test moves.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use serde_json::{Map, json};
use wpdoctor_core::{Channel, Clock, Filter, IfMissed, Message, Mode, PlanStatus, Select, TransportError, UserRole};
use wpdoctor_runtime::NewSchedule;

use crate::diagnosis::{show, with_causes};
use crate::host::{Reaction, SUCCEED};
use crate::world::World;

const ALERTS: &str = r#"{ format: 1, policy: alerts, alerts: { on_site: investigate, on_host: investigate, gather: 1m, quiet: 30m },
    alert_sources: { monitor: { rows: "{{ [body] }}", name: "{{ row.name }}", about: ["{{ row.about }}"], firing: row.firing } } }"#;
const CHECK: &str =
    "{ format: 1, operation: check, summary: Check a site, target: site, risk: R0, diagnose: [triage] }";

#[derive(Default)]
pub struct Inbox {
    is_dead: AtomicBool,
    messages: Mutex<Vec<Message>>,
}

#[async_trait::async_trait]
impl Channel for Inbox {
    fn name(&self) -> &str {
        "mail"
    }

    async fn send(&self, _: &str, message: &Message) -> Result<(), String> {
        if self.is_dead.load(Relaxed) {
            return Err("connection refused".into());
        }
        self.messages.lock().unwrap().push(message.clone());
        Ok(())
    }
}

pub struct Watch {
    pub world: World,
    inbox: Arc<Inbox>,
}

impl Watch {
    /// `web1` has the sites `s0.test` and so on.
    pub async fn new(mode: Mode, sites: usize) -> Self {
        let causes = [("full", "explains: [errors]"), ("slow", "explains: [errors], remedies: [{ run: raise }]")];
        let mut world = with_causes(mode, &causes).await;
        world.restart(|files| {
            files.extend([("alerts.yaml".into(), ALERTS.into()), ("check.yaml".into(), CHECK.into())])
        });
        world.edit("policy.yaml", "keep_audit", "keep_routine: 30d\n  keep_audit");
        world.host.prints(
            "list",
            json!({ "sites": Vec::from_iter((0..sites).map(|site| json!({ "name": format!("s{site}.test") }))) }),
        );
        world.run("discover").await;
        let mut watch = Self { world, inbox: Arc::default() };
        watch.restart();
        watch
    }

    fn restart(&mut self) {
        self.world.restart(|_| {});
        self.world.engine.notify_through(vec![self.inbox.clone()]);
    }

    pub fn fault(&self, cause: Option<&str>) {
        ["errors", "full", "slow"].into_iter().for_each(|log| self.world.host.on(&format!("read {log}"), SUCCEED));
        cause
            .into_iter()
            .flat_map(|cause| ["errors", cause])
            .for_each(|log| show(&self.world, log, json!({ "name": "=orders" })));
    }

    /// Does all that `serve` would, this many seconds later.
    async fn after(&self, seconds: i64) {
        let engine = &self.world.engine;
        self.world.host.pass(seconds);
        engine.watch().await.unwrap();
        for plan in engine.store().plans(Filter::status(PlanStatus::Running)).await.unwrap() {
            engine.drive(plan.id).await.unwrap();
        }
        engine.watch().await.unwrap();
        engine.send_notifications().await.unwrap();
    }

    async fn alert(&self, name: &str, about: &str, firing: bool) {
        self.world
            .engine
            .take_alerts("monitor", &json!({ "name": name, "about": about, "firing": firing }))
            .await
            .unwrap();
    }

    async fn schedule(&self, operation: &str, cron: &str, if_missed: Option<IfMissed>) {
        let (name, operation, cron, zone) = (operation.into(), operation.into(), cron.into(), "Europe/Berlin".into());
        let new = NewSchedule {
            name,
            operation,
            select: Select::All,
            inputs: Map::new(),
            cron,
            zone,
            jitter: None,
            if_missed,
        };
        self.world.engine.save_schedule(new, "person", UserRole::Operator).await.unwrap();
    }

    /// Incidents, runs that nobody asked for, and notifications that have arrived.
    async fn counts(&self) -> [usize; 3] {
        let store = self.world.engine.store();
        let runs = store
            .plans(Filter::default())
            .await
            .unwrap()
            .iter()
            .filter(|plan| plan.spec.created_by != "person")
            .count();
        [store.incidents(Filter::default()).await.unwrap().len(), runs, self.titles().len()]
    }

    fn titles(&self) -> Vec<String> {
        self.inbox.messages.lock().unwrap().iter().map(|message| message.title.clone()).collect()
    }
}

#[tokio::test]
async fn a_thousand_alerts_in_a_minute_and_a_restart_give_one_incident_two_runs_and_two_notifications() {
    let mut watch = Watch::new(Mode::Readonly, 8).await;
    watch.fault(Some("full"));
    for number in 0..1000 {
        watch.alert(&format!("Down{}", number % 37), &format!("https://s{}.test/", number % 8), true).await;
        if number % 17 == 0 {
            watch.after(1).await;
        }
        if number == 500 {
            watch.restart();
        }
    }
    assert_eq!(watch.counts().await, [1, 1, 1]);
    watch.after(2).await;
    assert_eq!(watch.counts().await, [1, 2, 2]);
    assert_eq!(watch.inbox.messages.lock().unwrap()[1].lines.len(), 8);

    watch.alert("Down0", "s0.test", true).await;
    watch.after(3600).await;
    assert_eq!(watch.counts().await, [1, 2, 2], "a repeat within the quiet joins, and silence starts nothing");
    watch.alert("Down0", "s0.test", true).await;
    watch.after(1).await;
    assert_eq!(watch.counts().await, [1, 3, 3]);
    assert!(watch.world.engine.store().activity(Filter::default()).await.unwrap().len() < 300);
}

#[tokio::test]
async fn an_alert_that_outlives_its_incident_opens_another_after_the_quiet_unless_it_has_resolved() {
    for (resolves, expected) in [(true, [1, 1, 1]), (false, [2, 2, 2])] {
        let watch = Watch::new(Mode::Readonly, 1).await;
        for about in ["s0.test", "s0.test", "elsewhere.test"] {
            watch.alert("Down", about, true).await;
            watch.after(60).await;
        }
        assert_eq!(watch.titles(), ["INC-1 has found nothing wrong"]);
        watch.alert("Down", "s0.test", !resolves).await;
        watch.after(1800).await;
        assert_eq!(watch.counts().await, expected);
    }
}

#[tokio::test]
async fn with_a_dead_mail_server_and_a_restart_each_notification_arrives_once_or_is_given_up_after_three_days() {
    let mut watch = Watch::new(Mode::Copilot, 1).await;
    watch.inbox.is_dead.store(true, Relaxed);
    watch.fault(Some("slow"));
    watch.alert("Down", "web1:9100", true).await;
    for _ in 0..60 {
        watch.after(60).await;
    }
    let waiting = watch.world.engine.store().notifications(Filter::default()).await.unwrap();
    assert_eq!((waiting.len(), waiting[0].failures, watch.counts().await), (1, 11, [1, 1, 0]));

    watch.restart();
    watch.inbox.is_dead.store(false, Relaxed);
    watch.after(600).await;
    let report = watch.world.engine.report(watch.world.engine.latest_report().await.unwrap()).await.unwrap();
    watch.world.approve(&report).await;
    watch.after(600).await;
    assert_eq!(watch.titles(), ["INC-1 waits for approval", "INC-1 has failed"]);

    watch.inbox.is_dead.store(true, Relaxed);
    watch.world.run("raise").await;
    watch.after(0).await;
    watch.after(3 * 86_400).await;
    let all = watch.world.engine.store().notifications(Filter::default()).await.unwrap();
    assert_eq!(Vec::from_iter(all.iter().map(|each| each.status.to_string())), ["sent", "sent", "failed"]);
}

#[tokio::test]
async fn missed_times_give_one_run_for_a_check_and_none_for_a_change() {
    let mut watch = Watch::new(Mode::Copilot, 1).await;
    for operation in ["check", "raise"] {
        watch.schedule(operation, "0 3 * * *", None).await;
    }
    watch.restart();
    watch.after(3 * 86_400).await;
    watch.restart();
    watch.after(60).await;
    assert_eq!(watch.counts().await, [0, 1, 0]);
    assert_eq!(
        watch.world.engine.schedules().await.unwrap()[1].schedule.passed_over.as_deref(),
        Some("WPDoctor was not running at its time")
    );
}

#[tokio::test]
async fn no_run_overlaps_the_last_but_an_unanswered_remedy_stops_no_check_and_is_news_once() {
    let watch = Watch::new(Mode::Copilot, 1).await;
    let engine = &watch.world.engine;
    watch.fault(Some("slow"));
    watch.schedule("check", "@hourly", None).await;
    for _ in 0..3 {
        watch.world.host.pass(3600);
        engine.watch().await.unwrap();
    }
    assert_eq!(watch.counts().await, [0, 1, 0]);
    watch.after(1).await;
    for _ in 0..3 {
        watch.after(3600).await;
    }
    assert_eq!(
        (watch.counts().await, engine.store().approvals(Filter::status("pending")).await.unwrap().len()),
        ([0, 4, 1], 1)
    );

    watch.world.host.on("read errors", Reaction::Lose(TransportError::LoginRefused("no".into())));
    for _ in 0..3 {
        watch.after(3600).await;
    }
    assert_eq!(watch.titles(), ["WP-3 waits for approval", "WP-7 has failed"]);
}

#[tokio::test]
async fn over_ninety_days_and_a_change_of_the_clocks_each_day_has_one_run_and_the_folder_stops_growing() {
    let watch = Watch::new(Mode::Readonly, 10).await;
    let (engine, mut sizes) = (&watch.world.engine, Vec::new());
    assert_eq!(watch.world.host.now().to_string(), "2027-01-15T08:00:00Z");
    watch.fault(Some("full"));
    watch.schedule("check", "30 2 * * *", Some(IfMissed::Skip)).await;
    for _ in 0..90 {
        for _ in 0..48 {
            watch.after(1800).await;
        }
        engine.store().prune(engine.bundle().limits.retention()).await.unwrap();
        let files = watch.world.folder.path().read_dir().unwrap().map(|file| file.unwrap().metadata().unwrap());
        // SQLite reuses its log, which stays as long as it has ever been: 1,000 pages and part of one commit.
        let log = watch.world.folder.path().join("wpdoctor.db-wal").metadata().unwrap().len();
        assert!(log < 6_000_000, "{log}");
        sizes.push(files.filter(|file| file.is_file()).map(|file| file.len()).sum::<u64>() - log);
    }
    assert_eq!(
        (engine.schedules().await.unwrap()[0].schedule.last_workplan.unwrap().0, watch.titles().len()),
        (2 + 90, 1)
    );
    // The last 20 days together add less than one of the first did.
    assert!(sizes[89] - sizes[69] < (sizes[39] - sizes[9]) / 30, "{sizes:?}");

    // The files and the database together are the whole chain.
    let mut files =
        Vec::from_iter(watch.world.folder.path().join("audit").read_dir().unwrap().map(|file| file.unwrap().path()));
    files.sort();
    let text = files
        .iter()
        .map(|file| std::io::read_to_string(flate2::read::GzDecoder::new(std::fs::File::open(file).unwrap())).unwrap());
    let kept = engine.store().audit_links(Filter::default()).await.unwrap();
    let mut previous = String::new();
    for line in text.chain(kept.iter().map(|link| link.line())).collect::<String>().lines() {
        let link: serde_json::Value = line.parse().unwrap();
        previous = wpdoctor_core::chain(&previous, link["entry"].as_str().unwrap());
        assert_eq!(link["link"], previous);
    }
    assert_eq!(engine.store().verify_audit().await.unwrap().head, previous);
}
