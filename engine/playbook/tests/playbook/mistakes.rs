//! What the checker says of the mistakes that authors make. The snapshots are what they would read.

use proptest::prelude::*;
use wpdoctor_playbook::Bundle;

use crate::{default_files, files, read_folders, seeded};

/// The problems of the bundle that is in this folder of `mistakes/`.
fn problems_of(name: &str) -> String {
    let mut files = files(&[]);
    files.extend(read_folders(&format!("tests/playbook/mistakes/{name}"), &[""]));
    Bundle::load(files).map(drop).unwrap_err().to_string()
}

#[test]
fn every_mistake_of_form_is_reported_at_once() {
    insta::assert_snapshot!("form", problems_of("form"));
}

#[test]
fn every_wrong_name_and_type_is_reported_at_once() {
    insta::assert_snapshot!("names", problems_of("names"));
}

#[test]
fn nothing_that_would_be_unsafe_loads() {
    insta::assert_snapshot!("safety", problems_of("safety"));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_file_that_loses_any_line_loads_or_gets_a_problem_but_never_a_panic(
        losses in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index)>(), 1..3),
    ) {
        let mut files = default_files();
        let paths: Vec<_> = files.keys().filter(|path| wpdoctor_playbook::is_document(path)).cloned().collect();
        for (file, line) in losses {
            let bytes = files.get_mut(file.get(&paths)).unwrap();
            let mut lines: Vec<_> = str::from_utf8(bytes).unwrap().lines().collect();
            lines.remove(line.index(lines.len()));
            *bytes = lines.join("\n").into_bytes();
        }
        if let Err(problems) = Bundle::load(files) {
            prop_assert!(problems.to_string().contains(&problems.0[0].file));
        }
    }
}
