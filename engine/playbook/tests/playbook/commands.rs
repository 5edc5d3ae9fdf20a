//! From a step to the words of a command, or to the result of a script.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use serde_json::{Value, json};
use wpdoctor_core::Target;
use wpdoctor_playbook::{Bundle, Inventory, Missing, Run, Scope, Use};

use crate::{files, load, seeded};

const TOOLS: &str = "
format: 1
types: { word: { pattern: '[a-z]+', example: abc } }
tools:
  echo: { summary: Echo, target: host, risk: R0, params: { text: text } }
  strict: { summary: Echo, target: host, risk: R0, params: { text: word } }
  script: { summary: Run, target: host, risk: R0, params: { text: text } }
  spin: { summary: Spin, target: host, risk: R0, params: { text: text } }
  rare: { summary: Echo, target: host, risk: R0, params: { text: text } }
";

const ADAPTER: &str = "
format: 1
adapter: test
summary: Test
launchers: { login: [{ prefix: [timeout, '{{ timeout }}'] }] }
commands:
  echo: { run: [echo, '{{ text }}', end], timeout: 1500ms }
  strict: { run: [echo, '{{ text }}'] }
  script: { script: [main.sh, '{{ text }}'] }
  spin: { rhai: spin.rhai }
";

/// By its name it would be the first to be tried.
const OTHER: &str = "
format: 1
adapter: another
summary: Test
last_resort: true
commands:
  echo: { run: [other] }
  rare: { refuse: not here }
";

static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| {
    load(files(&[
        ("tools.yaml", TOOLS),
        ("test/adapter.yaml", ADAPTER),
        ("another.yaml", OTHER),
        ("test/main.sh", "#!/bin/sh\r\n# A comment.\r\n. ../lib.sh\r\n. ../lib.sh\r\ngreet \"$1\""),
        ("lib.sh", "greet() { echo \"{{ text }} $1\"; }"),
        ("test/spin.rhai", "for turn in 0..9000000000000000000 {}"),
    ]))
});

fn words(tool: &str, value: Value) -> Result<Vec<String>, Missing> {
    let run = Run { id: "run".into(), ..Run::default() };
    let scope = Scope::new(&BUNDLE, Arc::new(Inventory::new("web1", Vec::new())), run.into(), &Target::host("web1"));
    let step = serde_json::from_value(json!({ "use": tool, "with": { "text": "{{ given }}" } })).unwrap();
    match scope.with_params(json!({ "given": value }).as_object().unwrap()).resolve(&step)? {
        Use::Call(prepared) => Ok(prepared.call.command.words),
        _ => panic!("{tool} is no command"),
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_text_is_one_word_as_it_stands(text in r#"([ '"`$;&|*\\\n\t{}%é-]|\{\{ 1 \}\}|[a-z]){0,12}"#) {
        prop_assert_eq!(words("echo", text.clone().into()).unwrap(), ["timeout", "2", "echo", &text, "end"]);
    }
}

#[test]
fn a_value_that_does_not_fit_its_type_makes_no_command() {
    for (tool, value, reason) in [
        ("strict", json!("abc; id"), "is not a valid word, such as `abc`"),
        ("strict", json!("abc\n"), "is not a valid word"),
        ("echo", json!("a\0b"), "NUL"),
        ("echo", json!(["a", "b"]), "expected text"),
        ("echo", json!(null), "the value is missing"),
    ] {
        let missing = words(tool, value).unwrap_err();
        assert!(matches!(&missing, Missing::Unknown(found) if found.contains(reason)), "{missing:?}");
    }
}

#[test]
fn a_script_is_constant_text_with_what_it_sources() {
    let program = "greet() { echo \"{{ text }} $1\"; }\ngreet \"$1\"\n";
    assert_eq!(words("script", json!("$(id)")).unwrap(), ["timeout", "20", "sh", "-c", program, "main.sh", "$(id)"]);
}

#[test]
fn logic_that_never_ends_is_stopped() {
    assert!(words("spin", json!("")).unwrap_err().reason().contains("Too many operations"));
}

#[test]
fn a_last_resort_gets_only_what_no_other_adapter_does_and_may_refuse_it() {
    assert_eq!(words("echo", json!("a")).unwrap()[2], "echo");
    assert!(matches!(words("rare", json!("a")), Err(Missing::Unknown(reason)) if reason == "not here"));
}
