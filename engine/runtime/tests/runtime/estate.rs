//! The estate report, from one run to the next.

use serde_json::json;
use wpdoctor_core::{Mode, Select, TransportError};
use wpdoctor_runtime::{EstateReport, Group};

use crate::host::Reaction;
use crate::watching::Watch;

async fn check(watch: &Watch) -> EstateReport {
    watch.world.engine.estate_report(watch.world.run("check").await.workplan.id).await.unwrap()
}

/// The problems, the fixed ones and the muted ones.
fn gist(report: &EstateReport) -> [String; 3] {
    let one = |Group { id, on, .. }: &Group| {
        format!("{id}: {}", Vec::from_iter(on.iter().map(|each| each.trend.to_string())).join(" "))
    };
    report.parts().map(|(_, groups)| Vec::from_iter(groups.iter().map(one)).join("; "))
}

#[tokio::test]
async fn a_problem_is_grouped_and_followed_and_is_fixed_only_once_it_is_seen_to_be() {
    let watch = Watch::new(Mode::Readonly, 2).await;
    watch.fault(Some("full"));
    assert_eq!(gist(&check(&watch).await), ["full: new new", "", ""]);
    assert_eq!(gist(&check(&watch).await), ["full: still still", "", ""]);

    for blindness in [Reaction::Lose(TransportError::LoginRefused("no".into())), Reaction::Fail] {
        watch.fault(None);
        ["read errors", "read full"].into_iter().for_each(|command| watch.world.host.on(command, blindness.clone()));
        let report = check(&watch).await;
        assert_eq!((gist(&report), report.unknown.len()), (["full: unknown unknown", "", ""].map(String::from), 2));
    }
    watch.fault(Some("slow"));
    assert_eq!(gist(&check(&watch).await), ["slow: new new", "full: fixed fixed", ""]);
    watch.fault(Some("nothing"));
    assert_eq!(gist(&check(&watch).await), ["errors: new new", "slow: fixed fixed", ""]);
    watch.fault(None);
    assert_eq!(check(&watch).await.headline(), "2 of 2 checked: 2 healthy, 0 unknown, 0 new problems, 2 fixed.");
    assert_eq!(gist(&check(&watch).await), ["", "", ""]);
}

#[tokio::test]
async fn a_mute_needs_a_reason_and_ends_and_the_files_keep_a_hosts_text_inert() {
    let watch = Watch::new(Mode::Readonly, 2).await;
    let (engine, site) = (&watch.world.engine, || Select::of(Some("s1.test".into()), None));
    watch.fault(Some("full"));
    for (problem, reason, time) in
        [("ful", "Known", "2d"), ("full", " ", "2d"), ("full", "Known", "30"), ("full", "Known", "900d")]
    {
        assert!(engine.mute(problem, site(), reason.into(), time, "person").await.is_err());
    }
    engine.mute("Full", site(), "Moving | soon".into(), "2d", "person").await.unwrap();
    let report = check(&watch).await;
    assert_eq!(gist(&report), ["full: new", "", "full: new"]);
    assert!(
        report.csv().contains(r#""s0.test","web1","new","critical","full","A cause","'=orders","Seen","""#),
        "{}",
        report.csv()
    );
    assert!(
        report.markdown().contains("| ` s1.test ` | ` web1 ` | new | ` MUTE-1 until 2027-01-17: Moving ¦ soon ` |"),
        "{}",
        report.markdown()
    );
    watch.world.host.jump_clock(49);
    assert_eq!(gist(&check(&watch).await), ["full: still still", "", ""]);
}

#[tokio::test]
async fn a_domain_that_two_hosts_have_is_named_and_chosen_with_its_host() {
    let watch = Watch::new(Mode::Readonly, 2).await;
    watch.world.host.prints("web2: list", json!({ "sites": [{ "name": "s0.test" }] }));
    watch.world.add_hosts(["web2".into()]).await;
    watch.fault(Some("full"));
    let report = check(&watch).await;
    let mut names = Vec::from_iter(report.problems[0].on.iter().map(|each| report.name(&each.target)));
    names.sort();
    assert_eq!(names, ["s0.test@web1", "s0.test@web2", "s1.test"]);
    assert_eq!(watch.world.engine.site(&names[1], None).await.unwrap().host, "web2");
    assert!(watch.world.engine.site("s0.test", None).await.unwrap_err().to_string().contains("DOMAIN@HOST"));
}
