//! Feeds our own parsers damaged input. They may refuse it, and must never panic. `FUZZ_ROUNDS=100` runs this a
//! hundred times as long, on other seeds.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use wpdoctor_core::Files;
use wpdoctor_playbook::syntax::{Bytes, Seconds, Template};
use wpdoctor_playbook::{Bundle, Mutator, Pack, is_document, lay_over};

use crate::{files, load, read_folders, seeded};

#[rustfmt::skip]
const TOKENS: [&str; 64] = [
    "{{", "}}", "{", "}", "[", "]", "(", ")", "'", "\"", ":", ": ", ",", "- ", "\n", "\n  ", "\t", "\r", "#", "&a ", "*a", "<<: ", "!!", "|", ">",
    "~", "/", "..", "../", "\\", "?", "é", "\u{feff}", "\u{a0}", "\u{2028}", "\0", "null", "no", "8.10", "-1", "0", "1e999", ".nan",
    "99999999999999999999", "[]", "{}", "''", " | length", " is matching('(')", "[0]", "[::0]", ".", "row", "source ./find.sh\n", "loop {}",
    "like: inspect-flag\n", "like: check-flag\n", "inspect-flag", "flag.move", "host", "site", "needs: []\n", "1h 30m", "GiB",
];

const CHECK: &str = "format: 1\ncheck: raised\nsummary: A flag\ntarget: host\nparams: { most: { type: size, default: 1KB } }\nuse: flag.find\n\
    with: { folder: /srv }\nwhen: result.flags | length > most\nsay: '{{ result.flags[0].text }}'\nadvice: Lower it.\nexplains: [flag-left-behind]\n";

/// Small, so that it loads quickly, and with a file of every kind.
static BUNDLE: LazyLock<Files> = LazyLock::new(|| {
    let mut own = read_folders("../app/tests/cli/extension", &[""]);
    own.insert("checks/raised.yaml".into(), CHECK.into());
    own.insert(
        "bundle.yaml".into(),
        "format: 1\nbundle: own\nversion: 1.10\nengine: '>=0.1'\nextends: default\n".into(),
    );
    let mut base = files(&[]);
    base.remove("policies/redaction.yaml");
    lay_over(base, own)
});

fn rounds(cases: u32) -> Config {
    match std::env::var("FUZZ_ROUNDS") {
        Ok(rounds) => Config { rng_seed: RngSeed::Random, ..seeded(cases * rounds.parse::<u32>().unwrap()) },
        Err(_) => seeded(cases),
    }
}

/// Where, how many bytes go, and what comes in their place.
type Splice = (Index, usize, &'static str);

fn splice() -> impl Strategy<Value = Splice> {
    (any::<Index>(), 0..12_usize, prop::sample::select(&TOKENS[..]))
}

fn spoil(bytes: &mut Vec<u8>, (at, gone, token): &Splice, whole_value: bool) {
    let mut start = at.index(bytes.len() + 1);
    let mut end = (start + gone).min(bytes.len());
    // Most damage only breaks the syntax. A whole value in place of another gets further.
    if whole_value {
        start += bytes[start..].iter().position(|byte| b":=".contains(byte)).map_or(0, |colon| colon + 1);
        end = start + bytes[start..].iter().position(|byte| b"\n,".contains(byte)).unwrap_or(0);
    }
    bytes.splice(start..end, format!("{}{token}", if whole_value { " " } else { "" }).into_bytes());
}

fn try_everything(files: Files) {
    match Bundle::lint(files, &Default::default()) {
        Ok((bundle, warnings)) => {
            drop((warnings.to_string(), bundle.differences_to(&bundle), Mutator::new(&bundle).mutations()));
            bundle
                .operations
                .values()
                .for_each(|operation| drop((bundle.outline(operation), bundle.tunables(operation))));
        }
        Err(problems) => assert!(problems.to_string().contains("error[")),
    }
}

proptest! {
    #![proptest_config(rounds(300))]

    #[test]
    fn a_damaged_bundle_loads_or_gets_a_problem(damage in prop::collection::vec((any::<Index>(), splice(), any::<bool>()), 1..3)) {
        let mut files = BUNDLE.clone();
        let paths = Vec::from_iter(files.keys().filter(|path| path.starts_with("overlay/") || !is_document(path)).cloned());
        for (file, splice, whole_value) in &damage {
            spoil(files.get_mut(file.get(&paths)).unwrap(), splice, *whole_value);
        }
        try_everything(files);
    }

    #[test]
    fn any_run_of_tokens_is_a_value_or_an_error(tokens in prop::collection::vec(prop::sample::select(&TOKENS[..]), 0..12)) {
        let text = serde_json::Value::from(tokens.concat());
        drop((Template::from(text.clone()), Seconds::try_from(text.clone()), Bytes::try_from(text)));
    }

    #[test]
    fn a_damaged_pack_is_refused_or_gives_the_same_files(damage in splice(), inside in any::<bool>()) {
        static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| Pack::of(&load(BUNDLE.clone())).unwrap().write().unwrap());
        let mut bytes = if inside { gunzip(&PACK) } else { PACK.clone() };
        spoil(&mut bytes, &(damage.0, damage.2.len(), damage.2), false);
        let bytes = if inside { gzip(&bytes) } else { bytes };
        prop_assert!(Pack::read(&bytes[..]).map_or(true, |pack| pack.files == *BUNDLE));
    }
}

fn gunzip(bytes: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    std::io::copy(&mut flate2::read::GzDecoder::new(bytes), &mut plain).unwrap();
    plain
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    std::io::copy(&mut flate2::read::GzEncoder::new(bytes, flate2::Compression::fast()), &mut packed).unwrap();
    packed
}
