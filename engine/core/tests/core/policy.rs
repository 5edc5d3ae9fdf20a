use std::time::Duration;

use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use strum::IntoEnumIterator;
use wpdoctor_core::{
    ApprovalId, Call, Command, Grant, Intent, Mode, Override, Policy, Question, Risk, Rule, Rules, Target, Tenant,
    Verdict,
};

use crate::{any_of, seeded};

const OPERATION: &str = "repair";

fn call(risk: Risk) -> Call {
    let question = Question { target: Target::host("web1"), tool: "tool".into(), args: Default::default(), changes: 0 };
    let command = Command { words: vec!["true".into()], stdin: None, timeout: Duration::from_secs(1), max_output: 1 };
    Call { question, risk, command, outside: false, receipt: None }
}

fn grant(call: &Call, risk: Risk, approved: bool) -> Grant {
    Grant {
        intent: Intent::of(OPERATION, risk),
        calls: vec![call.digest()],
        approval: approved.then_some(ApprovalId(1)),
    }
}

fn tenant(mode: Mode, listed: bool) -> Tenant {
    Tenant { mode, allowlist: Vec::from_iter(listed.then(|| OPERATION.into())), ..Tenant::default() }
}

fn allowing_everything() -> Policy {
    Policy(Mode::iter().map(|mode| (mode, Risk::iter().map(|risk| (risk, Rule::Allow)).collect())).collect())
}

fn any_policy() -> impl Strategy<Value = Policy> {
    let written = btree_map(any_of::<Mode>(), btree_map(any_of::<Risk>(), any_of::<Rule>(), 0..=4), 0..=3);
    prop_oneof![written.prop_map(Policy), Just(allowing_everything())]
}

fn any_override() -> impl Strategy<Value = Override> {
    (vec("[ab*]", 0..2), option::of(any_of::<Mode>()), option::weighted(0.2, "Never"))
        .prop_map(|(sites, mode, deny)| Override { sites, mode, deny, ..Override::default() })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_policy_and_no_override_lets_a_change_past_the_floors(
        policy in any_policy(), mode in any_of::<Mode>(), tool_risk in any_of::<Risk>(), stated_risk in any_of::<Risk>(),
        overrides in vec(any_override(), 0..4), sites in vec("[ab]", 0..3), [listed, approved, shell, shell_on]: [bool; 4],
    ) {
        let (call, rules) = (call(tool_risk), Rules { overrides, shell: shell_on, ..Rules::default() });
        let (tenant, mut grant) = (Tenant { rules, ..tenant(mode, listed) }, grant(&call, stated_risk, approved));
        (grant.intent.sites, grant.intent.shell) = (sites, shell);
        if tool_risk.changes() && policy.permit(&tenant, call, Some(&grant)).is_ok() {
            prop_assert_ne!(mode, Mode::Readonly);
            prop_assert!(approved || (mode == Mode::Autopilot && listed && tool_risk.max(stated_risk) < Risk::R3));
            prop_assert!(!shell || (approved && shell_on));
        }
    }

    #[test]
    fn a_change_over_two_sites_is_admitted_no_more_easily_than_on_either(
        policy in any_policy(), mode in any_of::<Mode>(), overrides in vec(any_override(), 0..4), frozen: bool,
    ) {
        let (rules, freeze) = (Rules { overrides, ..Rules::default() }, frozen.then(|| "Sale".into()));
        let tenant = Tenant { rules, freeze, ..tenant(mode, true) };
        let [both, one, other] = [&["a", "b"][..], &["a"], &["b"]].map(|sites| {
            let sites = sites.iter().map(|site| site.to_string()).collect();
            Intent { sites, ..Intent::of(OPERATION, Risk::R1) }
        });
        prop_assert_eq!(tenant.mode_for(&both), tenant.mode_for(&one).min(tenant.mode_for(&other)));
        if frozen || tenant.denial(&one).is_some() || tenant.denial(&other).is_some() {
            prop_assert_eq!(policy.admit(&tenant, &both).verdict, Verdict::Deny);
        }
    }

    #[test]
    fn a_change_outside_any_grant_is_never_permitted(
        policy in any_policy(), mode in any_of::<Mode>(), risk in any_of::<Risk>(), listed: bool,
    ) {
        prop_assume!(risk.changes());
        prop_assert!(policy.permit(&tenant(mode, listed), call(risk), None).is_err());
    }
}

#[test]
fn an_approval_covers_only_the_very_call_that_was_shown() {
    let (policy, tenant, shown) = (allowing_everything(), tenant(Mode::Copilot, false), call(Risk::R2));
    let grant = grant(&shown, Risk::R2, true);
    assert_eq!(policy.permit(&tenant, shown.clone(), Some(&grant)).unwrap().reason(), "approved in AP-1");

    let edits: [fn(&mut Call); 6] = [
        |call| call.command.words.push("--force".into()),
        |call| call.command.stdin = Some("other".into()),
        |call| call.question.target = Target::host("web2"),
        |call| call.question.tool = "other".into(),
        |call| _ = call.question.args.insert("workers".into(), 9.into()),
        |call| call.risk = Risk::R1,
    ];
    for edit in edits {
        let mut other = shown.clone();
        edit(&mut other);
        assert!(policy.permit(&tenant, other.clone(), Some(&grant)).is_err(), "{other:?}");
    }
}

#[test]
fn autopilot_runs_a_listed_operation_and_asks_about_any_other() {
    let verdict = |listed| {
        allowing_everything().decide(&tenant(Mode::Autopilot, listed), &Intent::of(OPERATION, Risk::R1)).verdict
    };
    assert_eq!((verdict(true), verdict(false)), (Verdict::Allow, Verdict::Ask));
}

#[test]
fn a_rule_that_is_missing_denies_even_a_read() {
    assert!(Policy::default().permit(&tenant(Mode::Autopilot, true), call(Risk::R0), None).is_err());
}
