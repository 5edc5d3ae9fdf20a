//! Builds a bundle from its files, in stages. Each stage reports all of its problems before the next.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexSet;
use rayon::prelude::*;
use wpdoctor_core::Files;

use crate::bundle::Bundle;
use crate::parts::{Parts, Places, is_name};
use crate::schemas::SCHEMAS;
use crate::source::{Code, Document, Problem, Problems, is_document};
use crate::syntax::{Cause, runs_here};
use crate::{check, script};

/// The files that could be read, an overlay's first, and the problems of the others.
pub(crate) fn documents(files: &Files) -> (Vec<Document>, Vec<Problem>) {
    let (mut documents, mut problems) = (Vec::new(), Vec::new());
    let parsed =
        files.par_iter().filter(|(path, _)| is_document(path)).map(|(path, bytes)| Document::parse(path, bytes));
    for parsed in parsed.collect::<Vec<_>>() {
        match parsed.map_err(|problem| vec![problem]).and_then(Document::spelled_out) {
            Ok(read) => documents.extend(read),
            Err(found) => problems.extend(found),
        }
    }
    documents.sort_by_key(|document| !document.is_in_overlay());
    (documents, problems)
}

impl Document {
    /// Itself and, for a check, the skill and the cause that it stands for.
    pub(crate) fn spelled_out(self) -> Result<Vec<Self>, Vec<Problem>> {
        let check = (self.noun() == Some("check")).then(|| SCHEMAS.check.read(&self)).transpose()?;
        let meant = check.filter(|check| is_name(&check.name)).map(|check| check.spell_out(&self));
        Ok([self].into_iter().chain(meant.into_iter().flatten()).collect())
    }

    /// What a later version wrote would give many problems, of which this is the only true one.
    fn too_new(&self) -> Option<Problem> {
        let versions = self.value.get("engine").filter(|_| self.noun() == Some("bundle"))?.as_str()?;
        runs_here(versions).err().map(|reason| self.root().at("engine").problem(reason).is(Code::TooNew))
    }
}

impl Bundle {
    pub fn load(files: Files) -> Result<Self, Problems> {
        let (documents, problems) = documents(&files);
        Self::build(files, documents.iter(), problems).map(|(bundle, _)| bundle)
    }

    /// Also gives its warnings. `tested` names the causes that some case expects.
    pub fn lint(files: Files, tested: &HashSet<String>) -> Result<(Self, Problems), Problems> {
        let (documents, problems) = documents(&files);
        let (bundle, places) = Self::build(files, documents.iter(), problems)?;
        let warnings = Problems::sorted(check::warnings(&bundle, &places, tested));
        Ok((bundle, warnings))
    }

    pub(crate) fn build<'d>(
        files: Files,
        documents: impl Iterator<Item = &'d Document> + Clone,
        mut problems: Vec<Problem>,
    ) -> Result<(Self, Places<'d>), Problems> {
        Problems::check(documents.clone().filter_map(Document::too_new).collect())?;
        let mut parts = Parts::default();
        problems.extend(documents.filter_map(|document| parts.add(document).err()).flatten());
        problems.append(&mut parts.problems);
        Problems::check(problems)?;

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
        bundle.join_checks();
        bundle.pass_on_lists();
        Ok((bundle, places))
    }

    fn join_checks(&mut self) {
        for operation in self.operations.values_mut().filter(|operation| operation.takes_checks) {
            let own = self.checks.iter().filter(|name| self.skills[*name].target == operation.target);
            operation.diagnose.extend(own.cloned());
        }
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
