//! A file gives the same result however an editor saved it.

use wpdoctor_playbook::syntax::Cause;
use wpdoctor_playbook::{Bundle, read_document};

use crate::{default_files, files, load};

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let understood = |bundle: Bundle| format!("{:?}", (bundle.operations, bundle.skills, bundle.causes, bundle.limits));
    let clean = understood(load(default_files()));
    for line_end in ["\r\n", "\r"] {
        let mut files = default_files();
        for bytes in files.values_mut() {
            *bytes =
                format!("\u{feff}{}\n\n", str::from_utf8(bytes).unwrap().trim_end()).replace('\n', line_end).into();
        }
        assert!(understood(load(files)) == clean, "{line_end:?}");
    }
}

#[test]
fn yaml_and_toml_are_one_language() {
    let yaml = "format: 1\nskill: a\nsummary: Look\nrole: operator\ntarget: host\n\
                params: { version: { type: text, default: 8.10 } }";
    let toml = "format = 1\nskill = 'a'\nsummary = 'Look'\nrole = 'operator'\ntarget = 'host'\n\
                [params.version]\ntype = 'text'\ndefault = 8.10";
    let [yaml, toml] = [("a.YML", yaml), ("a.toml", toml)].map(|file| load(files(&[file])).skills.remove("a").unwrap());
    assert_eq!(format!("{yaml:?}"), format!("{toml:?}"));
    assert_eq!(yaml.params["version"].0.default, Some("8.10".into()));
}

#[test]
fn a_file_that_is_not_utf8_says_so() {
    let mut files = files(&[]);
    files.insert("a.yaml".into(), b"\xff\xfef\0o\0".to_vec());
    assert!(Bundle::load(files).unwrap_err().to_string().contains("save the file as UTF-8"));
}

#[test]
fn letter_case_and_needless_quotes_in_a_value_change_nothing() {
    let [clean, typed] = [
        "format: 1, severity: critical, last_resort: true, supported_by: { a: weak }",
        "format: '1', severity: CRITICAL, last_resort: Yes, supported_by: { a: Weak }",
    ]
    .map(|rest| read_document::<Cause>("a.yaml", format!("{{ cause: a, summary: A, needs: [a], {rest} }}").as_bytes()));
    assert_eq!(format!("{:?}", clean.unwrap()), format!("{:?}", typed.unwrap()));
}
