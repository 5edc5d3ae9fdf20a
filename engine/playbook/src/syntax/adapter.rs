//! An adapter: the commands that keep tools' contracts, and what they can discover.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use wpdoctor_core::IfInterrupted;

use super::{Condition, Format, Pattern, Seconds, Steps, Template, Tool, Type};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Adapter {
    pub format: Format,
    /// Its name.
    #[serde(rename = "adapter")]
    pub name: String,
    /// What it is for. A discovery is narrated with this.
    pub summary: String,
    /// Capabilities without which it is not used.
    #[serde(default)]
    pub requires: Vec<String>,
    /// For a target that it did not find, and that uses nothing that it found, every other adapter is tried first.
    #[serde(default)]
    pub last_resort: bool,
    /// By name, the ways to start a command. The first whose capabilities are present is used.
    #[serde(default)]
    pub launchers: IndexMap<String, Vec<Launcher>>,
    /// By tool, how this adapter keeps that tool's contract.
    #[serde(default)]
    pub commands: IndexMap<String, CommandRule>,
    /// What it can find out about a host.
    pub discover: Option<Discovery>,
    /// How a dispatcher is installed. One adapter of a bundle has this.
    pub dispatcher: Option<Dispatcher>,
}

/// How a dispatcher is put on a host, and what discovery has learned of the one that is there.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dispatcher {
    // Loading replaces the next two files' names with their text.
    /// The script that `host setup-script` builds on.
    pub installer: String,
    /// The script that is installed, and that sudo allows.
    pub program: String,
    /// The login that discovery found.
    pub account: Template,
    /// The level of access that discovery found.
    pub level: Template,
    /// The commands that discovery found installed.
    pub offers: Template,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Launcher {
    /// The capabilities that it takes.
    #[serde(default)]
    pub requires: Vec<String>,
    /// The words that go before a command.
    pub prefix: Vec<Template>,
    /// The words that go before a command that is shown for pasting.
    #[serde(default)]
    pub by_hand: Vec<Template>,
    /// The prefix is a dispatcher, which has its own copy of the command and takes only its name and arguments.
    #[serde(default)]
    pub dispatched: bool,
    /// What a command may run into when it is launched this way.
    pub caveat: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CommandRule {
    /// Further arguments, worked out from facts.
    #[serde(default)]
    pub args: IndexMap<String, Arg>,
    /// The words of a command. Each is a constant or one whole argument.
    #[serde(default)]
    pub run: Vec<Template>,
    /// A shell script beside this file, and then its arguments.
    #[serde(default)]
    pub script: Vec<Template>,
    /// A rhai script beside this file, which runs in WPDoctor with no I/O.
    pub rhai: Option<String>,
    /// A URL, which is requested from WPDoctor's own machine.
    pub fetch: Option<Template>,
    /// Why this adapter can't keep the contract. The step is then unknown, and no other adapter is tried.
    pub refuse: Option<String>,
    /// The launcher that starts it. The default is `login`.
    #[serde(rename = "as", default = "login")]
    pub launcher: String,
    /// Data for its standard input. A list gives a line for each item.
    pub stdin: Option<Template>,
    /// How long it may take, such as `30s`.
    pub timeout: Option<Seconds>,
    /// The exit statuses that are answers. The default is `[0]`.
    #[serde(default = "success")]
    pub ok_exit: Vec<u32>,
    /// How its output is read: `json`, `ini`, `text`, a `table` or a `regex`.
    #[serde(default)]
    pub parse: Parse,
    /// The same change for a person to make. Each step is the words of a command, or else a sentence.
    #[serde(default)]
    pub by_hand: Vec<Template>,
    /// What to do if it began on the host and never ended.
    #[serde(default)]
    pub if_interrupted: IfInterrupted,
    /// What `script` or `rhai` names, once it is loaded.
    #[serde(skip)]
    pub(crate) program: Option<Program>,
}

impl CommandRule {
    pub(crate) fn runs_on_host(&self) -> bool {
        self.rhai.is_none() && self.fetch.is_none() && self.refuse.is_none()
    }

    pub(crate) fn loaded_script(&self) -> Option<&Script> {
        if let Some(Program::Shell(script)) = &self.program { Some(script) } else { None }
    }

    /// The files of the bundle that it runs.
    pub(crate) fn sources(&self) -> &[String] {
        match &self.program {
            Some(Program::Shell(script)) => &script.paths,
            Some(Program::Rhai(_, path)) => std::slice::from_ref(path),
            None => &[],
        }
    }

    /// The words that follow a script's name, or all of `run`.
    pub(crate) fn words(&self) -> &[Template] {
        self.script.get(1..).unwrap_or(&self.run)
    }

    /// The type of an argument, which is its own or one of its tool's parameters.
    pub(crate) fn type_of<'a>(&'a self, name: &str, tool: &'a Tool) -> Option<&'a Type> {
        self.args.get(name).map(|arg| &arg.kind).or(tool.params.get(name).map(|param| &param.0.kind))
    }
}

#[derive(Debug)]
pub(crate) enum Program {
    Shell(Script),
    /// With its path in the bundle.
    Rhai(rhai::AST, String),
}

#[derive(Debug)]
pub(crate) struct Script {
    pub shell: &'static str,
    /// As its command names it.
    pub name: String,
    /// Its text, in parts that it shares with other scripts.
    pub code: Vec<Arc<str>>,
    /// Its own path in the bundle, then those of what it sources.
    pub paths: Vec<String>,
}

impl Script {
    /// With what it sources, and without comments.
    pub fn text(&self) -> String {
        self.code.concat()
    }
}

fn login() -> String {
    "login".into()
}

fn success() -> Vec<u32> {
    vec![0]
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Arg {
    /// The type that its value must have.
    #[serde(rename = "type")]
    pub kind: Type,
    /// Its value.
    pub from: Template,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Parse {
    #[default]
    Json,
    Ini,
    Text,
    Table(Vec<String>),
    Regex(Pattern),
}

impl JsonSchema for Parse {
    fn schema_name() -> Cow<'static, str> {
        "Parse".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": ["string", "object"],
            "if": { "type": "string" },
            "then": { "enum": ["json", "ini", "text"] },
            "properties": {
                "table": { "type": "array", "items": { "type": "string" }, "description": "The columns of tab-separated lines." },
                "regex": { "type": "string", "format": "pattern", "description": "Its named groups are the fields of each line." },
            },
            "additionalProperties": false, "minProperties": 1, "maxProperties": 1,
        })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Discovery {
    /// Who does it.
    pub role: String,
    /// Adapters whose discoveries go first.
    #[serde(default)]
    pub after: Vec<String>,
    /// What it reads, by name. The target is the host.
    #[serde(default)]
    pub steps: Steps,
    /// The time by the host's own clock, in seconds since 1970.
    pub clock: Option<Template>,
    /// By kind of target, what it finds.
    #[serde(default)]
    pub yields: IndexMap<String, Yield>,
    /// By `FROM.TO`, two kinds.
    #[serde(default)]
    pub links: IndexMap<String, Link>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Yield {
    /// A list, with a row for each thing that is found.
    pub rows: Option<Template>,
    /// A condition on `row` that keeps only some of the rows.
    #[serde(rename = "where")]
    pub keep: Option<Condition>,
    /// What keeps the thing's identity stable.
    pub key: Option<Template>,
    /// What people call it.
    pub name: Option<Template>,
    /// What was observed of it.
    #[serde(default)]
    pub facts: IndexMap<String, Template>,
    /// What is true of it by convention.
    #[serde(default)]
    pub inferred: IndexMap<String, Template>,
    /// By name, the condition under which it has each.
    #[serde(default)]
    pub capabilities: IndexMap<String, Condition>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// Holds for the two that belong together.
    pub when: Condition,
    /// Tried in order where `when` never held. Each must match exactly one.
    #[serde(default)]
    pub inferred: Vec<Condition>,
    /// When it holds, there is no such link, whatever there was before.
    pub absent: Option<Condition>,
}
