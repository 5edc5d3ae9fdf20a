//! One suite for both back ends of memory. `evals/services/services run` provides the real Hindsight.

use serde_json::{Value, json};

use crate::asking::with_estate;
use crate::doctor::Doctor;
use crate::flagged::Flagged;

#[derive(Clone, Copy, PartialEq)]
enum BackEnd {
    Sqlite,
    Hindsight,
}

macro_rules! on_both {
    ($($test:ident),*) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(super::BackEnd::Sqlite) })*
        }
        mod services {
            $(#[test] #[ignore = "needs Hindsight"] fn $test() { super::$test(super::BackEnd::Hindsight) })*
        }
    };
}

on_both!(
    an_incident_is_recalled_in_a_later_one_by_a_later_process,
    two_installs_never_see_each_others_memories,
    a_forgotten_memory_and_corrected_words_are_gone_from_every_store,
    work_goes_on_while_hindsight_is_down_and_it_catches_up
);

impl BackEnd {
    fn serve(self, doctor: &mut Doctor) {
        doctor.env.retain(|(name, _)| !name.contains("HINDSIGHT"));
        if self == Self::Hindsight {
            let [url, key] = ["URL", "KEY"].map(|name| std::env::var(format!("TEST_HINDSIGHT_{name}")).unwrap());
            doctor.write(
                ".config/wpdoctor/config.toml",
                &format!("[hindsight]\nurl = '{url}'\nkey = 'env:HINDSIGHT_KEY'"),
            );
            doctor.env.push(("HINDSIGHT_KEY", key));
        }
    }

    fn name(self) -> &'static str {
        if self == Self::Hindsight { "hindsight" } else { "sqlite" }
    }

    /// Whether Hindsight itself has these words in the doctor's bank, or else the data folder.
    fn holds(self, doctor: &Doctor, words: &str) -> bool {
        let is_on_disk =
            String::from_utf8_lossy(&std::fs::read(doctor.path("data/wpdoctor.db")).unwrap()).contains(words);
        if self == Self::Sqlite {
            return is_on_disk;
        }
        let [url, key] = ["URL", "KEY"].map(|name| std::env::var(format!("TEST_HINDSIGHT_{name}")).unwrap());
        let bank = format!("{url}/v1/default/banks/wpdoctor-{}", doctor.list("audit")[0]["tenant"].as_str().unwrap());
        let lists = ["memories/list", "documents/MEM-1"].map(|route| {
            crate::server::client().get(format!("{bank}/{route}")).bearer_auth(&key).send().unwrap().text().unwrap()
        });
        assert_eq!(lists.concat().contains(words), is_on_disk, "{lists:?}");
        is_on_disk
    }
}

fn found(doctor: &Doctor, words: &str) -> Vec<Value> {
    doctor.json(0, &["memory", "list", words]).as_array().unwrap().iter().map(|memory| memory["fact"].clone()).collect()
}

fn an_incident_is_recalled_in_a_later_one_by_a_later_process(back_end: BackEnd) {
    let mut flagged = Flagged::new("closed for 31337 minutes");
    back_end.serve(&mut flagged.doctor);
    assert_eq!(flagged.check(3)["recalled"], json!([]));
    flagged.doctor.run(0, &["approval", "approve", "AP-1"]);
    flagged.doctor.run(0, &["memory", "add", "The canteen serves soup on Fridays"]);

    std::fs::write(flagged.host.folder.path().join("closed"), "again").unwrap();
    let recalled = flagged.check(3)["recalled"].clone();
    assert_eq!(
        (recalled.as_array().unwrap().len(), &recalled[0]["found_by"]),
        (1, &json!(back_end.name())),
        "{recalled:#}"
    );
    flagged
        .doctor
        .run(0, &["incident", "show", "INC-2"])
        .says("MEM-1, from INC-1: web1 had flag-left-behind")
        .says("lower-flag repaired it");
    assert!(!json!(flagged.doctor.list("memory")).to_string().contains("31337"), "a reading was kept");
}

fn two_installs_never_see_each_others_memories(back_end: BackEnd) {
    let mut doctors = [with_estate(), with_estate()];
    doctors.iter_mut().for_each(|doctor| back_end.serve(doctor));
    let facts = ["The shop imports products from the ERP at 02:00", "The shop imports products from the ERP at noon"];
    doctors.iter().zip(facts).for_each(|(doctor, fact)| _ = doctor.run(0, &["memory", "add", fact]));
    for (doctor, [own, other]) in doctors.iter().zip([facts, [facts[1], facts[0]]]) {
        assert_eq!(found(doctor, "when do imports run?"), [own]);
        assert!(back_end.holds(doctor, own) && !back_end.holds(doctor, other));
    }
    // Only Hindsight finds by meaning.
    doctors[0].run(0, &["memory", "add", "The canteen serves soup on Fridays"]);
    assert_eq!(found(&doctors[0], "lunch menu").len(), usize::from(back_end == BackEnd::Hindsight));
    assert_eq!(found(&doctors[0], "zebra \"crossing\" NEAR(*").len(), 0);
}

fn a_forgotten_memory_and_corrected_words_are_gone_from_every_store(back_end: BackEnd) {
    let mut doctor = with_estate();
    back_end.serve(&mut doctor);
    doctor.run(0, &["memory", "add", "The blog is quiet in zanzibar"]);
    assert!(back_end.holds(&doctor, "zanzibar"));
    doctor.run(0, &["memory", "correct", "mem-1", "The blog is busy in timbuktu"]);
    assert!(back_end.holds(&doctor, "timbuktu") && !back_end.holds(&doctor, "zanzibar"));
    doctor.run(0, &["memory", "forget", "MEM-1"]);
    assert!(!back_end.holds(&doctor, "timbuktu") && found(&doctor, "busy blog").is_empty());
}

fn work_goes_on_while_hindsight_is_down_and_it_catches_up(back_end: BackEnd) {
    let mut flagged = Flagged::new("closed");
    back_end.serve(&mut flagged.doctor);
    flagged.doctor.run(0, &["memory", "add", "The mascot is a quokka"]);
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    flagged.doctor.env.push(("WPDOCTOR_HINDSIGHT_URL", format!("http://{closed}")));
    flagged.doctor.run(0, &["memory", "forget", "MEM-1"]);
    flagged.check(3);
    assert_eq!(flagged.check(3)["recalled"][0]["found_by"], "sqlite");
    flagged.doctor.run(1, &["memory", "curate"]).says("Hindsight is of no use: it can't be reached");

    back_end.serve(&mut flagged.doctor);
    assert_eq!(flagged.doctor.json(0, &["memory", "curate"])["undelivered"], 0);
    assert!(!back_end.holds(&flagged.doctor, "quokka"));
    assert_eq!(flagged.check(3)["recalled"][0]["found_by"], back_end.name());
}

#[test]
fn a_note_finds_its_subject_and_its_rule_and_holds_no_secret() {
    let doctor = with_estate();
    let add = |text| doctor.run(0, &["memory", "add", text]);
    add("never update akismet on the blog")
        .says("deny safe-plugin-update on blog.example.com if it alters */akismet")
        .says("memory confirm MEM-1");
    add("A MariaDB restart requires approval on web2").says("ask before restart-service on web2");
    assert_eq!(doctor.json(0, &["memory", "add", "The bakery never sleeps"])["rule"], Value::Null);
    doctor.run(0, &["memory", "confirm", "MEM-1"]);
    doctor.run(0, &["rules", "show"]).says("Also in force, from MEM-1");
    doctor.run(1, &["memory", "confirm", "MEM-3"]);

    for text in ["imports run at 02:00", "imports run at 03:00"] {
        doctor.run(0, &["memory", "add", text, "--site=shop.example.com", "--key=Imports"]);
    }
    doctor.run(0, &["memory", "show", "MEM-4"]).says("MEM-5 says otherwise");
    for refused in
        ["the db password is hunter2", "DB_PASSWORD=hunter2", " ... ", "other.com imports at night", &"a ".repeat(600)]
    {
        doctor.run(2, &["memory", "add", refused]);
    }
    assert!(!doctor.has_seen("hunter2"));
}
