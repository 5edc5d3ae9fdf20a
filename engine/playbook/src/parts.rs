//! Gathers what a bundle's files define, by name. An overlay's files come first, and hide what has the same name.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use wpdoctor_core::{Files, HOST, Redactor, SITE, digest};

use crate::bundle::{Bundle, Kind};
use crate::clock::CLOCK_AHEAD;
use crate::schemas::SCHEMAS;
use crate::source::{Code, Document, Place, Problem, Problems};
use crate::syntax::{Adapter, Cause, Manifest, Operation, PolicyFile, Skill, Tool};
use crate::types::NamedTypes;

/// Where each named thing was written, by its noun and name.
pub(crate) type Places<'d> = BTreeMap<(&'static str, String), Place<'d>>;

const NOUNS: [&str; 9] = ["operation", "skill", "cause", "check", "adapter", "policy", "bundle", "tools", "types"];

#[derive(Default)]
pub(crate) struct Parts<'d> {
    manifest: Option<Manifest>,
    operations: BTreeMap<String, Operation>,
    skills: BTreeMap<String, Skill>,
    causes: BTreeMap<String, Cause>,
    adapters: BTreeMap<String, Adapter>,
    tools: BTreeMap<String, Tool>,
    types: NamedTypes,
    policies: Vec<PolicyFile>,
    checks: Vec<String>,
    overridden: Vec<String>,
    pub places: Places<'d>,
    pub problems: Vec<Problem>,
}

impl Document {
    /// What the file says that it is.
    pub(crate) fn noun(&self) -> Option<&'static str> {
        NOUNS.into_iter().find(|noun| self.value.get(noun).is_some())
    }
}

impl<'d> Parts<'d> {
    pub fn add(&mut self, document: &'d Document) -> Result<(), Vec<Problem>> {
        let (root, noun) = (document.root(), document.noun().ok_or_else(|| vec![nameless(document)])?);
        let name = document.value[noun].as_str().unwrap_or_default().to_owned();
        match noun {
            "bundle" => return self.add_manifest(document),
            "policy" => return self.add_policy(document),
            "tools" | "types" => return self.add_tools(document),
            _ if !self.claim(noun, &name, root.clone()) => {}
            "operation" => drop(self.operations.insert(name, SCHEMAS.operation.read(document)?)),
            "cause" => drop(self.causes.insert(name, SCHEMAS.cause.read(document)?)),
            "adapter" => drop(self.adapters.insert(name, SCHEMAS.adapter.read(document)?)),
            "skill" => {
                let skill = SCHEMAS.skill.read(document)?;
                skill.findings.keys().for_each(|id| _ = self.claim("finding", id, root.at("findings").at(id)));
                self.skills.insert(name, skill);
            }
            _ => self.checks.push(name),
        }
        Ok(())
    }

    fn add_manifest(&mut self, document: &'d Document) -> Result<(), Vec<Problem>> {
        let manifest = SCHEMAS.manifest.read(document)?;
        self.problems.extend(misspelled("bundle", &manifest.name, &document.root()));
        if self.claim("section", "bundle", document.root().at("bundle")) {
            self.manifest = Some(manifest);
        }
        Ok(())
    }

    fn add_policy(&mut self, document: &'d Document) -> Result<(), Vec<Problem>> {
        let mut file = SCHEMAS.policy.read(document)?;
        file.alert_sources.retain(|name, _| self.claim("source", name, document.root().at("alert_sources").at(name)));
        self.policies.push(file);
        for (section, _) in document.value.as_object().into_iter().flatten() {
            if !["format", "policy", "redact", "allow_in_inputs", "alert_sources"].contains(&section.as_str()) {
                self.claim("section", section, document.root().at(section));
            }
        }
        Ok(())
    }

    fn add_tools(&mut self, document: &'d Document) -> Result<(), Vec<Problem>> {
        let (file, root) = (SCHEMAS.tools.read(document)?, document.root());
        for (name, tool) in file.tools {
            if self.claim("tool", &name, root.at("tools").at(&name)) {
                self.tools.insert(name, tool);
            }
        }
        for (name, kind) in file.types {
            if self.claim("type", &name, root.at("types").at(&name)) {
                self.types.insert(name, kind);
            }
        }
        Ok(())
    }

    /// Whether the name was free.
    fn claim(&mut self, noun: &'static str, name: &str, place: Place<'d>) -> bool {
        self.problems.extend(misspelled(noun, name, &place));
        let first = match self.places.entry((noun, name.into())) {
            Entry::Vacant(free) => {
                free.insert(place);
                return true;
            }
            Entry::Occupied(first) => first.get().clone(),
        };
        // A finding is replaced only with its whole skill, and a check must not hide a cause by chance.
        let may_hide = noun != "finding" && (noun == "check" || !first.document.is_recast);
        if first.document.is_in_overlay() && !place.document.is_in_overlay() && may_hide {
            self.overridden.extend((name != "bundle").then(|| format!("{noun} {name}")));
        } else {
            let (here, other) = if first.document.is_in_overlay() { (&first, &place) } else { (&place, &first) };
            let message = format!("the {noun} `{name}` is also in {}", other.document.own_path());
            self.problems.push(at_name(noun, here, message).is(Code::DuplicateName));
        }
        false
    }

    pub fn assemble(self, files: Files) -> Result<Bundle, Problems> {
        let Self {
            manifest, checks, overridden, operations, skills, causes, adapters, tools, types, mut policies, ..
        } = self;
        let (mut redactor, mut input_secrets) = (Redactor::default(), Redactor::default());
        for file in &policies {
            for (name, rule) in &file.redact {
                redactor.add(rule.0.clone());
                if !file.allow_in_inputs.contains(name) {
                    input_secrets.add(rule.0.clone());
                }
            }
        }
        macro_rules! section {
            ($name:ident) => {
                policies.iter_mut().find_map(|file| file.$name.take()).ok_or_else(|| {
                    let problem =
                        Problem::in_file("policies", concat!("no policy has a `", stringify!($name), "` section"))
                            .is(Code::MissingKey);
                    Problems(vec![problem.hint("`wpdoctor bundle export DIR` writes a whole bundle to start from")])
                })?
            };
        }
        let owned =
            |skill: &Skill| skill.findings.keys().map(|id| (id.clone(), skill.name.clone())).collect::<Vec<_>>();
        Ok(Bundle {
            digest: digest_of(&files),
            manifest,
            checks,
            overridden,
            policy: section!(modes),
            risks: section!(risks),
            roles: section!(roles),
            limits: section!(limits),
            budget: section!(budget),
            confidence: section!(confidence),
            rollout: section!(rollout),
            new_host: section!(new_host),
            any_symptom: policies.iter_mut().find_map(|file| file.any_symptom.take()),
            params: policies.iter_mut().find_map(|file| file.params.take()).unwrap_or_default(),
            identifying: policies.iter_mut().find_map(|file| file.identifying.take()).unwrap_or_default(),
            software: policies.iter_mut().find_map(|file| file.software.take()).unwrap_or_default(),
            language: policies.iter_mut().find_map(|file| file.language.take()).unwrap_or_default(),
            memory: policies.iter_mut().find_map(|file| file.memory.take()),
            model: policies.iter_mut().find_map(|file| file.model.take()),
            alerts: policies.iter_mut().find_map(|file| file.alerts.take()),
            alert_sources: policies.iter_mut().flat_map(|file| std::mem::take(&mut file.alert_sources)).collect(),
            kinds: kinds(&adapters),
            owners: skills.values().flat_map(owned).collect(),
            files,
            operations,
            skills,
            causes,
            tools,
            adapters,
            redactor,
            input_secrets,
            types,
        })
    }
}

/// A whole file's name is the value of its noun; any other name is a key.
fn at_name(noun: &str, place: &Place, message: String) -> Problem {
    if NOUNS.contains(&noun) { place.at(noun).problem(message) } else { place.key_problem(message) }
}

fn misspelled(noun: &str, name: &str, place: &Place) -> Option<Problem> {
    let problem = || at_name(noun, place, format!("`{name}` can't be a name")).hint("use a-z, 0-9, `.`, `_` and `-`");
    (!is_name(name)).then(|| problem().is(Code::WrongValue))
}

pub fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "._-".contains(c))
}

fn nameless(document: &Document) -> Problem {
    let (root, fields) = (document.root(), document.value.as_object().filter(|fields| !fields.is_empty()));
    let problem = match fields.map(|fields| fields.keys().find(|key| *key != "format").map_or("", String::as_str)) {
        None => root.problem("this file holds no keys").hint("a playbook starts with `format: 1`"),
        Some(key) => root.at(key).key_problem("this file does not say what it is").suggesting(key, NOUNS),
    };
    problem.is(Code::MissingKey)
}

/// Names a set of files. A pack's signature covers it.
pub fn digest_of(files: &Files) -> String {
    digest(String::from_iter(files.iter().map(|(path, bytes)| format!("{} {path}\n", digest(bytes)))))
}

fn kinds(adapters: &BTreeMap<String, Adapter>) -> BTreeMap<String, Kind> {
    let mut kinds = BTreeMap::from([HOST, SITE].map(|name| (name.to_owned(), Kind::default())));
    let discoveries = || adapters.values().flat_map(|adapter| &adapter.discover);
    for (name, yields) in discoveries().flat_map(|discovery| &discovery.yields) {
        let kind = kinds.entry(name.clone()).or_default();
        kind.facts.extend(yields.facts.keys().chain(yields.inferred.keys()).cloned());
        kind.capabilities.extend(yields.capabilities.keys().cloned());
    }
    if discoveries().any(|discovery| discovery.clock.is_some()) {
        kinds.entry(HOST.into()).or_default().facts.insert(CLOCK_AHEAD.into());
    }
    for (from, to) in discoveries().flat_map(|discovery| discovery.links.keys()).filter_map(|link| link.split_once('.'))
    {
        if let (true, Some(kind)) = (kinds.contains_key(to), kinds.get_mut(from)) {
            kind.links.insert(to.into());
        }
    }
    kinds
}
