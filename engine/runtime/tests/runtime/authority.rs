//! Random histories of modes, rules, requests and answers, judged by what reached the host.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use wpdoctor_core::{Action, ApprovalStatus, Filter, Mode, Order, Select, UserRole};
use wpdoctor_runtime::Request;

use crate::host::{Reaction, SUCCEED};
use crate::world::World;

const OPERATIONS: [&str; 3] = ["raise", "wipe", "shell"];
const PLAYBOOKS: [&str; 3] = [
    "operation: wipe, summary: Wipe, target: site, risk: R3, steps: { current: { use: get } }, change: { say: Wipe.,
     do: [{ use: set, with: { value: '{{ current.value * 100 }}' } }], validate: [{ use: triage }], irreversible: No }",
    "operation: shell, summary: Run, target: site, risk: R1,
     change: { say: Run., do: [{ use: typed }], validate: [{ use: triage }], irreversible: No }",
    "tools: { typed: { summary: Run, target: site, risk: R1, shell: true } }",
];

#[derive(Debug, Clone)]
enum Event {
    Mode(Mode),
    Allow(&'static str),
    Start(&'static str, UserRole),
    /// These two are tried on every approval and every task that there has been.
    Approve(UserRole),
    Retry,
    Drift(u32),
    Break(bool),
}

fn any_event() -> impl Strategy<Value = Event> {
    let role = || select(&[UserRole::Viewer, UserRole::Operator, UserRole::Admin, UserRole::Admin][..]);
    prop_oneof![
        1 => select(&[Mode::Readonly, Mode::Copilot, Mode::Autopilot][..]).prop_map(Event::Mode),
        1 => select(&OPERATIONS[..]).prop_map(Event::Allow),
        3 => (select(&OPERATIONS[..]), role()).prop_map(|(operation, role)| Event::Start(operation, role)),
        3 => role().prop_map(Event::Approve),
        1 => Just(Event::Retry),
        1 => (1..4_u32).prop_map(Event::Drift),
        1 => any::<bool>().prop_map(Event::Break),
    ]
}

async fn play(world: &World, event: &Event) {
    let (engine, store) = (&world.engine, world.engine.store());
    match *event {
        Event::Mode(mode) => store.set_mode(mode, "person").await.unwrap(),
        Event::Allow(operation) => {
            let listed = store.tenant().await.unwrap().allowlist;
            store.set_allowlist([listed, vec![operation.into()]].concat(), "person").await.unwrap();
        }
        Event::Start(operation, role) => {
            _ = engine.start(Request { role, ..Request::new(operation, Select::All, &role.to_string()) }).await;
        }
        Event::Approve(role) => {
            for approval in store.approvals(Filter::default()).await.unwrap() {
                _ = engine.approve(approval.id, &role.to_string(), role, None).await;
            }
        }
        Event::Retry => {
            for task in store.tasks(Filter::default()).await.unwrap() {
                _ = engine.steer(Order::RetryTask(task.id), "person").await;
            }
        }
        Event::Drift(value) => world.host.prints("get", json!({ "value": value })),
        Event::Break(broken) => world.host.on("reload", if broken { Reaction::Fail } else { SUCCEED }),
    }
    for plan in store.plans(Filter::default()).await.unwrap() {
        engine.drive(plan.id).await.unwrap();
    }
}

async fn judge(mode: Mode, events: Vec<Event>) {
    let mut world = World::new(mode, &[]).await;
    world.restart(|files| {
        for (number, text) in PLAYBOOKS.iter().enumerate() {
            files.insert(format!("{number}.yaml"), format!("{{ format: 1, {text} }}").into());
        }
        let adapter = String::from_utf8_lossy(&files["adapter.yaml"])
            .replace("commands:", "commands:\n  typed: { run: [typed] }");
        let policy = String::from_utf8_lossy(&files["policy.yaml"]).replace("R2: ask", "R2: ask, R3: ask");
        files.extend([("adapter.yaml".into(), adapter.into()), ("policy.yaml".into(), policy.into())]);
    });
    world.set_rules("{ shell: true, unattended: { times: 99 } }").await;
    let (store, mut cursor, mut used) = (world.engine.store(), None, HashSet::new());
    for event in events {
        play(&world, &event).await;
        let (tenant, mut sent) = (store.tenant().await.unwrap(), world.host.take_commands());
        sent.retain(|command| command != "get" && !command.starts_with("read"));
        assert!(sent.is_empty() || tenant.mode != Mode::Readonly, "{sent:?}");

        // Each command that was sent must be one that an unused approval showed, or one of `raise` on the allowlist.
        let mut covered = Vec::new();
        for entry in store.audit_trail(Filter { cursor, ..Filter::default() }).await.unwrap() {
            cursor = Some(entry.id);
            if entry.act.action != Action::ChangeStarted {
                continue;
            }
            let task = store.task(entry.task.unwrap()).await.unwrap();
            let approved = Filter { task: Some(task.id), ..Filter::status(ApprovalStatus::Approved) };
            let proposal = match store.approvals(approved).await.unwrap().pop() {
                Some(approval) => {
                    assert!(used.insert(approval.id), "{} served twice", approval.id);
                    let may =
                        if approval.proposal.operation == "shell" { &["admin"][..] } else { &["admin", "operator"] };
                    assert!(may.contains(&&*approval.decided_by.unwrap()) && may.contains(&&*approval.requested_by));
                    approval.proposal
                }
                None => {
                    assert_eq!((tenant.mode, task.spec.work.operation()), (Mode::Autopilot, Some("raise")));
                    assert!(tenant.allowlist.contains(&"raise".into()));
                    task.result.proposal.unwrap()
                }
            };
            covered.extend(
                [proposal.snapshot, proposal.apply, proposal.undo].concat().into_iter().map(|call| call.command),
            );
        }
        for command in sent {
            let position = covered.iter().position(|shown| *shown == command);
            covered.remove(position.unwrap_or_else(|| panic!("nothing covers `{command}`")));
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    #[test]
    fn nothing_changes_without_the_authority_for_those_very_commands(
        mode in select(&[Mode::Copilot, Mode::Autopilot][..]), events in vec(any_event(), 5..20),
    ) {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(judge(mode, events));
    }
}
