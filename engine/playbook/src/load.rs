//! Builds a bundle from its files, in stages. Each stage reports all of its problems before the next.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use indexmap::IndexSet;
use wpdoctor_core::{Files, HOST, Redactor, SITE, digest};

use crate::bundle::{Bundle, Kind};
use crate::clock::CLOCK_AHEAD;
use crate::source::{Document, Place, Problem, Problems, Schema, is_document};
use crate::syntax::{Adapter, Cause, Operation, PolicyFile, Skill, Tool, ToolFile};
use crate::types::NamedTypes;
use crate::{check, script};

/// Where each named thing was written, by its noun and name.
pub(crate) type Places<'d> = BTreeMap<(&'static str, String), Place<'d>>;

const NOUNS: [&str; 7] = ["operation", "skill", "cause", "adapter", "policy", "tools", "types"];

impl Bundle {
    pub fn load(files: Files) -> Result<Self, Problems> {
        let mut problems = Vec::new();
        let parsed =
            files.iter().filter(|(path, _)| is_document(path)).map(|(path, bytes)| Document::parse(path, bytes));
        let documents: Vec<_> =
            parsed.filter_map(|document| document.map_err(|problem| problems.push(problem)).ok()).collect();

        let mut parts = Parts { problems, ..Parts::default() };
        let schemas = Schemas::new();
        for document in &documents {
            if let Err(problems) = parts.add(document, &schemas) {
                parts.problems.extend(problems);
            }
        }
        Problems::check(std::mem::take(&mut parts.problems))?;

        let places = std::mem::take(&mut parts.places);
        let mut bundle = parts.assemble(files)?;
        bundle.fill_in_causes();
        bundle.share_changes();
        let mut problems = script::attach(&mut bundle, &places);
        let (mistakes, facts) = check::bundle(&bundle, &places);
        problems.extend(mistakes);
        for (kind, fact, found) in facts {
            bundle.kinds.entry(kind).or_default().types.insert(fact, found);
        }
        Problems::check(problems)?;
        bundle.pass_on_lists();
        Ok(bundle)
    }

    fn fill_in_causes(&mut self) {
        let shared = |cause: &Cause| (cause.explains.clone(), cause.check_with.clone(), cause.supported_by.clone());
        let models = BTreeMap::from_iter(self.causes.iter().map(|(name, cause)| (name.clone(), shared(cause))));
        for cause in self.causes.values_mut() {
            let Some((explains, check_with, supported_by)) = cause.like.as_ref().and_then(|name| models.get(name))
            else {
                continue;
            };
            for (own, model) in [(&mut cause.explains, explains), (&mut cause.check_with, check_with)] {
                if own.is_empty() {
                    own.clone_from(model);
                }
            }
            if cause.supported_by.is_empty() {
                cause.supported_by.clone_from(supported_by);
            }
        }
    }

    /// It comes before the checks, so that a change is checked against each operation's own parameters and steps.
    fn share_changes(&mut self) {
        let changes =
            BTreeMap::from_iter(self.operations.iter().map(|(name, model)| (name.clone(), model.change.clone())));
        for operation in self.operations.values_mut().filter(|own| own.change.is_none() && own.diagnose.is_empty()) {
            operation.change = operation.like.as_ref().and_then(|model| changes.get(model)?.clone());
        }
    }

    /// It comes after the checks, which point at each list as it was written.
    fn pass_on_lists(&mut self) {
        let lists =
            self.operations.iter_mut().map(|(name, model)| (name.clone(), model.lists().map(|list| list.clone())));
        let lists = BTreeMap::from_iter(lists);
        for operation in self.operations.values_mut() {
            let Some(model) = &operation.like else { continue };
            for (passed, own) in lists[model].iter().zip(operation.lists()) {
                *own = IndexSet::<_>::from_iter(passed.iter().chain(&*own)).into_iter().cloned().collect();
            }
        }
    }
}

struct Schemas {
    operation: Schema<Operation>,
    skill: Schema<Skill>,
    cause: Schema<Cause>,
    adapter: Schema<Adapter>,
    tools: Schema<ToolFile>,
    policy: Schema<PolicyFile>,
}

impl Schemas {
    fn new() -> Self {
        let (operation, skill, cause) = (Schema::of(), Schema::of(), Schema::of());
        Self { operation, skill, cause, adapter: Schema::of(), tools: Schema::of(), policy: Schema::of() }
    }
}

#[derive(Default)]
struct Parts<'d> {
    operations: BTreeMap<String, Operation>,
    skills: BTreeMap<String, Skill>,
    causes: BTreeMap<String, Cause>,
    adapters: BTreeMap<String, Adapter>,
    tools: BTreeMap<String, Tool>,
    types: NamedTypes,
    policies: Vec<PolicyFile>,
    places: Places<'d>,
    problems: Vec<Problem>,
}

impl<'d> Parts<'d> {
    fn add(&mut self, document: &'d Document, schemas: &Schemas) -> Result<(), Vec<Problem>> {
        let root = document.root();
        let Some(noun) = NOUNS.into_iter().find(|noun| document.value.get(noun).is_some()) else {
            if document.value.as_object().is_none_or(|fields| fields.is_empty()) {
                return Err(vec![root.problem("this file holds no keys").hint("a playbook starts with `format: 1`")]);
            }
            let mut keys = document.value.as_object().into_iter().flatten().map(|(key, _)| key);
            let key = keys.find(|key| *key != "format").map_or("", String::as_str);
            return Err(vec![root.at(key).key_problem("this file does not say what it is").suggesting(key, NOUNS)]);
        };
        let name = document.value[noun].as_str().unwrap_or_default().to_owned();
        match noun {
            "operation" => drop(self.operations.insert(name.clone(), schemas.operation.read(document)?)),
            "skill" => drop(self.skills.insert(name.clone(), schemas.skill.read(document)?)),
            "cause" => drop(self.causes.insert(name.clone(), schemas.cause.read(document)?)),
            "adapter" => drop(self.adapters.insert(name.clone(), schemas.adapter.read(document)?)),
            "policy" => {
                self.policies.push(schemas.policy.read(document)?);
                let sections = document.value.as_object().into_iter().flatten().map(|(section, _)| section);
                for section in sections
                    .filter(|section| !["format", "policy", "redact", "allow_in_inputs"].contains(&section.as_str()))
                {
                    self.name("section", section, root.at(section));
                }
                return Ok(());
            }
            _ => {
                let file = schemas.tools.read(document)?;
                file.tools.keys().for_each(|name| self.name("tool", name, root.at("tools").at(name)));
                file.types.keys().for_each(|name| self.name("type", name, root.at("types").at(name)));
                self.tools.extend(file.tools);
                self.types.extend(file.types);
                return Ok(());
            }
        }
        if noun == "skill" {
            let findings: Vec<_> = self.skills[&name].findings.keys().cloned().collect();
            findings.iter().for_each(|id| self.name("finding", id, root.at("findings").at(id)));
        }
        self.name(noun, &name, root);
        Ok(())
    }

    fn name(&mut self, noun: &'static str, name: &str, place: Place<'d>) {
        // A whole file's name is the value of its noun; any other name is a key.
        let problem = |message: String| match NOUNS.contains(&noun) {
            true => place.at(noun).problem(message),
            false => place.key_problem(message),
        };
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "._-".contains(c)) {
            self.problems.push(problem(format!("`{name}` can't be a name")).hint("use a-z, 0-9, `.`, `_` and `-`"));
        }
        match self.places.entry((noun, name.into())) {
            Entry::Occupied(first) => {
                self.problems.push(problem(format!("the {noun} `{name}` is also in {}", first.get().document.path)));
            }
            Entry::Vacant(free) => drop(free.insert(place)),
        }
    }

    fn assemble(self, files: Files) -> Result<Bundle, Problems> {
        let Self { operations, skills, causes, adapters, tools, types, mut policies, .. } = self;
        let (mut redactor, mut input_secrets) = (Redactor::default(), Redactor::default());
        for file in &policies {
            for (name, rule) in &file.redact {
                redactor.add(rule.anywhere.clone());
                if !file.allow_in_inputs.contains(name) {
                    input_secrets.add(rule.anywhere.clone());
                }
            }
        }
        macro_rules! section {
            ($name:ident) => {
                policies.iter_mut().find_map(|file| file.$name.take()).ok_or_else(|| {
                    let problem =
                        Problem::in_file("policies", concat!("no policy has a `", stringify!($name), "` section"));
                    Problems(vec![problem.hint("`wpdoctor bundle export DIR` writes a whole bundle to start from")])
                })?
            };
        }
        let listing: Vec<_> = files.iter().map(|(path, bytes)| format!("{} {path}\n", digest(bytes))).collect();
        let owned =
            |skill: &Skill| skill.findings.keys().map(|id| (id.clone(), skill.name.clone())).collect::<Vec<_>>();
        Ok(Bundle {
            digest: digest(listing.concat()),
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
