//! The bundle's real dispatcher, with a table of small commands. It is unpacked into a folder and run without sudo.

use std::process::Command;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;
use wpdoctor_core::{Files, Target};
use wpdoctor_playbook::AccessLevel::{self, Admin, Operator, Readonly};
use wpdoctor_playbook::{Bundle, Inventory, Run, Scope, Setup, Use};

use crate::{default_files, files, load, seeded};

const TOOLS: &str = r"
format: 1
types: { name: { pattern: '[^./\x00-\x1f][^/\x00-\x1f]*', example: abc } }
tools:
  greet: { summary: Greet, target: host, risk: R0, params: { who: name, others: { type: [name], default: [] } } }
  count: { summary: Count, target: host, risk: R2, params: { up_to: { type: integer, min: 1, max: 9 } } }
  wipe: { summary: Wipe, target: host, risk: R3 }
  show: { summary: Show, target: host, risk: R0, params: { file: path } }
";

const ADAPTER: &str = "
format: 1
adapter: test
summary: Test
launchers: { login: [{ prefix: ['{{ host.program }}'], dispatched: true }] }
dispatcher: { installer: install.sh, program: dispatch.sh, account: me, level: '{{ host.level }}', offers: '{{ host.offers }}' }
commands:
  greet: { script: [greet.sh, '{{ who }}', and, '{{ others }}'] }
  count: { run: [seq, '{{ up_to }}'] }
  wipe: { run: [echo, wiped] }
  show: { run: [echo, '{{ file }}'] }
discover: { role: operator, yields: { host: { facts: { program: x, level: x, offers: [x] } } } }
";

const INSTALLER: &str = r#"#!/bin/sh
put() { mkdir -p "$(dirname "$1")" && cat >"$1"; }
finish() { chmod +x dispatch; }
"#;

fn own_files() -> Files {
    let mut files = files(&[
        ("tools.yaml", TOOLS),
        ("test/adapter.yaml", ADAPTER),
        ("test/install.sh", INSTALLER),
        (
            "test/greet.sh",
            "#!/bin/bash\r\nsource ../lib.sh\r\nsource ../lib.sh\r\nprintf '%s|' \"$times\" \"$@\" \"${LEAK-}\"",
        ),
        ("lib.sh", "# Counts.\ntimes=$((times + 1))"),
    ]);
    files.insert("test/dispatch.sh".into(), default_files()["adapters/linux-systemd/dispatcher/dispatch.sh"].clone());
    files
}

static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| load(own_files()));

struct Installed {
    folder: TempDir,
    listing: Vec<String>,
}

impl Installed {
    fn at(access: AccessLevel) -> Self {
        let mut installed = Self { folder: TempDir::new().unwrap(), listing: Vec::new() };
        let script = BUNDLE.setup_script(&Setup { access, account: "me", public_key: "a key" }).unwrap();
        assert!(Command::new("sh").args(["-ec", &script]).current_dir(&installed.folder).status().unwrap().success());
        installed.listing = installed.run(&["--list"]).unwrap().split_whitespace().map(String::from).collect();
        installed
    }

    fn run(&self, words: &[impl AsRef<str>]) -> Result<String, String> {
        let mut command = Command::new(self.folder.path().join("dispatch"));
        let output = command.args(words.iter().map(AsRef::as_ref)).env("LEAK", "leaked").output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        if output.status.success() { Ok(stdout) } else { Err(stderr) }
    }

    fn token(&self, tool: &str) -> &str {
        self.listing.iter().find(|token| token.starts_with(&format!("test/{tool}@"))).unwrap()
    }

    /// Runs a tool as an engine with this bundle would, once it has discovered the dispatcher.
    fn call(&self, bundle: &Bundle, tool: &str, with: Value) -> Result<String, String> {
        let known = |value: Value| json!({ "value": value, "certainty": "verified", "at": "2026-01-01T00:00:00Z" });
        let facts = json!({
            "program": known("x".into()), "level": known(json!(self.listing[0])), "offers": known(json!(self.listing[1..])),
        });
        let host = json!({ "host": "web1", "kind": "host", "key": "web1", "name": "web1", "facts": facts });
        let inventory = Inventory::new("web1", vec![serde_json::from_value(host).unwrap()]);
        let run = Run { id: "run".into(), ..Run::default() };
        let scope = Scope::new(bundle, Arc::new(inventory), run.into(), &Target::host("web1"));
        match scope.resolve(&serde_json::from_value(json!({ "use": tool, "with": with })).unwrap()) {
            Ok(Use::Call(prepared)) => self.run(&prepared.call.command.words[1..]),
            Ok(_) => panic!("{tool} is no command"),
            Err(missing) => Err(missing.reason().into()),
        }
    }
}

#[test]
fn each_level_has_its_own_tools_and_free_text_takes_the_highest() {
    let admin = Installed::at(Admin);
    let calls = [("greet", vec!["a"]), ("count", vec!["1"]), ("wipe", vec![]), ("show", vec!["/etc/shadow"])];
    for (level, allowed) in [(Readonly, 1), (Operator, 2), (Admin, 4)] {
        let installed = Installed::at(level);
        for (position, (tool, arguments)) in calls.iter().enumerate() {
            let outcome = installed.run(&[&[admin.token(tool)], &arguments[..]].concat());
            assert_eq!(outcome.is_ok(), position < allowed, "{tool} at {level}: {outcome:?}");
        }
    }
    let refusal = Installed::at(Readonly).call(&BUNDLE, "count", json!({ "up_to": 2 })).unwrap_err();
    assert!(refusal.contains("has readonly access, and count takes operator"), "{refusal}");
}

#[test]
fn a_script_gets_its_words_and_its_sources_once_and_nothing_of_the_callers_environment() {
    let greeting = Installed::at(Readonly).call(&BUNDLE, "greet", json!({ "who": "$(id) *", "others": ["b", "c d"] }));
    assert_eq!(greeting.unwrap(), "1|$(id) *|and|b|c d||");
}

#[test]
fn arguments_are_checked_on_the_host() {
    let installed = Installed::at(Operator);
    let count = |arguments: &[&str]| installed.run(&[&[installed.token("count")], arguments].concat());
    assert_eq!(count(&["2"]).unwrap(), "1\n2\n");
    for (arguments, reason) in [
        (&["10"][..], "at most 9"),
        (&["0"], "at least 1"),
        (&["--help"], "not valid"),
        (&["1\n2"], "not valid"),
        (&["x[$(id)]"], "not valid"),
        (&[""], "not valid"),
        (&[], "is missing"),
        (&["1", "2"], "too many"),
    ] {
        assert!(count(arguments).unwrap_err().contains(reason), "{arguments:?}");
    }
    for name in ["", "*", "test/count", "test/count@*", "../../bin/sh"] {
        assert!(installed.run(&[name, "1"]).unwrap_err().contains("no such tool"), "{name}");
    }
}

#[test]
fn an_older_dispatcher_runs_what_has_not_changed_and_the_rest_say_what_to_renew() {
    let installed = Installed::at(Operator);
    let outcomes = |path: &str, from: &str, to: &str| {
        let mut files = own_files();
        files.insert(path.into(), String::from_utf8_lossy(&files[path]).replace(from, to).into());
        let newer = load(files);
        [("greet", json!({ "who": "a" })), ("count", json!({ "up_to": 1 }))].map(|(tool, with)| {
            let renew = "renew it with `wpdoctor host setup-script --access operator --user me --public-key FILE`";
            installed
                .call(&newer, tool, with)
                .inspect_err(|reason| assert!(reason.ends_with(renew), "{reason}"))
                .is_ok()
        })
    };
    assert_eq!(outcomes("lib.sh", "Counts", "A comment changes nothing"), [true, true]);
    assert_eq!(outcomes("lib.sh", "+ 1", "+ 2"), [false, true]);
    assert_eq!(outcomes("tools.yaml", "max: 9", "max: 99"), [true, false]);
}

#[test]
fn no_tool_of_the_default_bundle_takes_free_text_as_root() {
    let bundle = load(default_files());
    let tools = |access| {
        let script = bundle.setup_script(&Setup { access, account: "me", public_key: "" }).unwrap();
        script
            .lines()
            .filter(|line| line.starts_with("# R") && line.get(4..5) == Some(":"))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(tools(Operator), Vec::from_iter(tools(Admin).into_iter().filter(|tool| !tool.starts_with("# R3"))));
}

#[test]
fn the_host_accepts_exactly_the_names_that_the_engine_does() {
    let installed = Installed::at(Readonly);
    proptest!(seeded(96), |(who in r#"[-a./ '"`$;*\\\n\té]{0,5}"#)| {
        let is_name = !who.is_empty() && !who.starts_with('.') && !who.contains(['/', '\n', '\t']);
        let expected = is_name.then(|| format!("1|{who}|and||"));
        prop_assert_eq!(&installed.run(&[installed.token("greet"), &who]).ok(), &expected);
        prop_assert_eq!(&installed.call(&BUNDLE, "greet", json!({ "who": who })).ok(), &expected);
    });
}
