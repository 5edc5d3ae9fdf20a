//! `ask`, with the default bundle and no model, on the estate and the complaints of `evals/ask`.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};
use wpdoctor_core::{Access, Host, TenantStore};
use wpdoctor_playbook::read_large_yaml;
use wpdoctor_runtime::{Recording, Replay};
use wpdoctor_store::{Opening, Sqlite};

use crate::doctor::Doctor;

fn read<T: serde::de::DeserializeOwned>(name: &str) -> T {
    let path = format!("{}/../../evals/ask/{name}", env!("CARGO_MANIFEST_DIR"));
    read_large_yaml(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// Nothing listens where its hosts are said to be.
pub fn with_estate() -> Doctor {
    let (doctor, at) = (Doctor::new(), jiff::Timestamp::now());
    doctor.run(0, &["mode", "copilot"]);
    let clock = Replay::new(&Recording { started_at: at, run: "".into(), inventory: vec![], exchanges: vec![] });
    let store = Sqlite::open(&doctor.path("data"), Arc::new(clock), Opening::Alone).unwrap();
    let fill = async {
        for (name, sites) in read::<BTreeMap<String, Vec<Value>>>("estate.yaml") {
            let known = |value: Value| json!({ "value": value, "certainty": "verified", "at": at });
            let resource = |site: &Value| {
                let plugins = site["plugins"].as_array().into_iter().flatten();
                let plugins = plugins.map(|name| json!({ "name": name, "version": "5.10" })).collect();
                let facts = json!({ "path": known(site["path"].clone()), "aliases": known(site["aliases"].clone()), "plugins": known(plugins) });
                let site = json!({ "host": name, "kind": "site", "key": site["path"], "name": site["domain"], "facts": facts });
                serde_json::from_value(site).unwrap()
            };
            let host = Host {
                name: name.clone(),
                access: Access::new("me", "127.0.0.1", Some(1)),
                tags: [].into(),
                added_at: at,
            };
            store.save_host(host, "test").await.unwrap();
            store.save_resources(sites.iter().map(resource).collect()).await.unwrap();
        }
    };
    tokio::runtime::Runtime::new().unwrap().block_on(fill);
    doctor
}

/// The complaints that did not reach what they should, and the nonsense that got no question. An investigation counts
/// only if it would start, and a change only if it is the first choice.
fn misses(file: &str) -> [Vec<String>; 2] {
    let doctor = with_estate();
    let (server, mut misses) = (doctor.serve(&[]), [Vec::new(), Vec::new()]);
    for case in read::<Vec<Value>>(file) {
        let answer = server.post(200, "/ask", json!({ "text": case["say"], "dry_run": true }));
        let first = &answer["choices"][0];
        let reached =
            if first["risk"].as_str().is_some_and(|risk| risk != "R0") { first } else { &answer["understood"] };
        assert!(answer["understood"].is_null() || answer["understood"]["risk"] == "R0", "{case}");
        let select = &reached["select"];
        let is_right = match case["fits"].as_array() {
            Some(fits) => {
                fits.contains(&reached["operation"])
                    && [&select["site"]["domain"], &select["host"], select].contains(&&case["on"])
            }
            None => answer["question"].is_string(),
        };
        if !is_right {
            let got = format!(
                "{} on {}, or {} {}",
                reached["operation"], reached["place"], answer["question"], first["operation"]
            );
            misses[usize::from(case["fits"].is_null())].push(format!("{case}: {got}"));
        }
    }
    misses
}

#[test]
fn each_rule_of_the_router_holds() {
    let misses = misses("rules.yaml").concat();
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn nineteen_in_twenty_complaints_that_the_phrases_were_tuned_on_are_routed_well() {
    let misses = misses("tuning.yaml").concat();
    misses.iter().for_each(|miss| println!("{miss}"));
    assert!(misses.len() * 20 <= read::<Vec<Value>>("tuning.yaml").len());
}

#[test]
fn nine_in_ten_held_out_complaints_are_routed_well_and_nonsense_gets_a_question() {
    let [complaints, nonsense] = misses("held-out.yaml");
    println!("{} of 100 are routed well", 100 - complaints.len());
    assert!(complaints.len() <= 10 && nonsense.is_empty(), "{complaints:#?} {nonsense:#?}");
}

#[test]
fn a_change_is_offered_with_its_parameters_and_never_started() {
    let doctor = with_estate();
    doctor.run(0, &["mode", "autopilot"]);
    doctor.run(0, &["allowlist", "add", "cache-purge"]);
    doctor
        .run(3, &["ask", "flush the object cache on the blog"])
        .says("run cache-purge --site blog.example.com --host web1 --set 'cache=object'");
    doctor.run(3, &["ask", "restart", "nginx", "for", "northwind"]).says("service=web");
    let answer = doctor.json(3, &["ask", "update contact form 7 everywhere"]);
    assert_eq!(
        (&answer["choices"][0]["set"], &answer["workplan"]),
        (&json!({ "plugin": "contact-form-7" }), &Value::Null)
    );
    assert_eq!(doctor.list("workplan"), [Value::Null; 0]);
}

#[test]
fn a_doubt_about_the_place_gives_choices_and_a_slip_gives_the_nearest() {
    let doctor = with_estate();
    let places = |text| {
        let answer = doctor.json(3, &["ask", text]);
        Vec::from_iter(
            answer["choices"].as_array().unwrap().iter().map(|choice| choice["place"].as_str().unwrap().to_owned()),
        )
    };
    assert_eq!(places("the bakery shop is down"), ["harbor-bakery.example@web1", "shop.example.com@web1"]);
    assert_eq!(places("nrothwind.example is down"), ["northwind.example@atlas"]);
    assert_eq!(places("502 again").len(), 7);
    Doctor::new().run(1, &["ask", "the shop is down"]).says("wpdoctor host add");
    doctor.run(2, &["ask", &"slow ".repeat(2000)]).says("at most 8000 characters");
}

#[test]
fn the_page_and_the_time_reach_the_plan_and_secrets_do_not() {
    let doctor = with_estate();
    let text = "https://me:hunter22@shop.example.com/cart/ has been slow for 2 hours, the password is swordfish9";
    let server = doctor.serve(&[]);
    let plan = &server.post(200, "/ask", json!({ "text": text }))["report"]["workplan"];
    assert_eq!((&plan["inputs"]["url"], &plan["inputs"]["window"]), (&json!("/cart/"), &json!("135m")));
    assert!(plan["asked"].as_str().unwrap().contains("has been slow"));
    assert!(!doctor.has_seen("hunter22") && !doctor.has_seen("swordfish9"));
    server.post(400, "/ask", json!({ "text": text, "zone": "Mars/Olympus" }));
}
