use proptest::prelude::*;
use regex::Regex;
use wpdoctor_core::{Redactor, TransportError, Untrusted};

use crate::seeded;

fn redactor(rules: &[&str]) -> Redactor {
    let mut redactor = Redactor::default();
    rules.iter().for_each(|rule| redactor.add(Regex::new(rule).unwrap()));
    redactor
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_the_secret_is_replaced_wherever_it_stands(
        before in "[^=]{0,20}", secret in "[^\\s]{1,20}", after in "[^=]{0,20}",
    ) {
        let redacted = redactor(&[r"key=(?<secret>\S+)"]).redact(&format!("{before}key={secret} {after}"));
        prop_assert_eq!(redacted, format!("{before}key=[redacted] {after}"));
    }
}

#[test]
fn a_rule_with_no_secret_group_hides_all_that_it_matches() {
    assert_eq!(redactor(&["tok_[a-z]+"]).redact("tok_abc and tok_def"), "[redacted] and [redacted]");
}

#[test]
fn bytes_that_are_not_utf8_do_not_let_a_secret_through() {
    let output = Untrusted::from(b"\xff key=hunter2 \xfe".to_vec());
    assert_eq!(redactor(&[r"key=(?<secret>\S+)"]).open(&output), "\u{fffd} key=[redacted] \u{fffd}");
}

#[test]
fn output_cannot_be_logged_by_accident() {
    assert_eq!(format!("{:?}", Untrusted::from(b"hunter2".to_vec())), "Untrusted(7 bytes)");
}

#[test]
fn an_error_that_quotes_the_host_is_redacted() {
    let error = TransportError::NotSent("it said hunter2".into()).redacted(&redactor(&["hunter2"]));
    assert_eq!(error, TransportError::NotSent("it said [redacted]".into()));
}
