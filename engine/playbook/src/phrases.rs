//! Finds the operations that a person's words call for. `docs/ask.md` has the rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use serde_json::{Map, Value};
use wpdoctor_core::{Override, Redactor, Target};

use crate::syntax::{Operation, Type};
use crate::vocabulary::{Text, Vocabulary, plain_words};
use crate::{Bundle, Software};

/// Stands where a text has a break between clauses, since a request can start after any.
const BREAK: &str = "clausebreak";

/// A bundle's phrases, ready to be matched against one text.
pub struct Phrasebook<'b> {
    bundle: &'b Bundle,
    vocabulary: Vocabulary,
    text: Text,
    /// The kind and name of each piece of software that the text names.
    named: BTreeSet<(String, String)>,
}

pub struct Route<'b> {
    pub operation: &'b Operation,
    pub inputs: Map<String, Value>,
    /// Whether it fits as well as the best.
    pub is_leading: bool,
}

/// The operation for any symptom gives way to one for this symptom.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    AnyTopic,
    Topic,
    AnySymptom,
    Phrase,
    Request,
}

#[derive(Clone, Copy)]
struct Fit {
    rank: Rank,
    /// How many different words of its phrases are said.
    words: usize,
    topics: usize,
    first: usize,
}

impl<'b> Phrasebook<'b> {
    /// `implied` are words that the text means without saying them.
    pub fn new(bundle: &'b Bundle, text: &str, mut implied: Vec<String>, software: &[Software]) -> Self {
        let words = plain_words(text);
        let is_said = |name: &str| {
            let name = plain_words(name);
            !name.is_empty() && words.windows(name.len()).any(|run| run == name)
        };
        let known = BTreeSet::from_iter(software.iter().filter_map(|each| Some((&each.kind, each.name.as_ref()?))));
        let named = known.into_iter().filter(|(kind, name)| kind != name && is_said(name));
        let named = BTreeSet::from_iter(named.map(|(kind, name)| (kind.clone(), name.clone())));
        implied.extend(named.iter().map(|(kind, _)| kind.clone()));

        let phrases =
            bundle.operations.values().flat_map(|operation| operation.phrases.iter().chain(&operation.topics));
        let vocabulary = Vocabulary::new(&bundle.language, phrases);
        let clauses = [", ", ". ", "; ", ": ", "! ", "? ", " - ", "\n"];
        let text = clauses.iter().fold(text.to_owned(), |text, mark| text.replace(mark, &format!(" {BREAK} ")));
        Self { bundle, text: vocabulary.read(&text, &implied), vocabulary, named }
    }

    /// The best first. A change fits only where the text asks for it, and does not merely tell of it.
    pub fn routes(&self) -> Vec<Route<'b>> {
        let fits = self.bundle.operations.values().filter_map(|operation| Some((operation, self.fit(operation)?)));
        let mut fits = Vec::from_iter(fits);
        let merit = |operation: &Operation, fit: &Fit| (fit.rank, fit.words, fit.topics, operation.opens_incident);
        fits.sort_by_key(|(operation, fit)| (Reverse(merit(operation, fit)), fit.first));
        let best = fits.first().map(|(operation, fit)| merit(operation, fit));
        let route = |(operation, fit): (&'b Operation, Fit)| Route {
            operation,
            inputs: self.inputs(operation),
            is_leading: Some(merit(operation, &fit)) == best,
        };
        fits.into_iter().map(route).collect()
    }

    /// The sites that run software which the text names, or else which one of the routes has for a topic.
    pub fn implicated<'s>(&self, routes: &[Route], software: &'s [Software]) -> IndexSet<&'s Target> {
        let is_meant = |name: &String| match self.named.is_empty() {
            true => routes.iter().any(|route| route.operation.topics.contains(name)),
            false => self.named.iter().any(|(_, named)| named == name),
        };
        let meant =
            software.iter().filter(|each| each.name.as_ref().is_some_and(|name| *name != each.kind && is_meant(name)));
        meant.map(|each| &each.site).collect()
    }

    pub fn means_everything(&self) -> bool {
        let is_said = |phrase: &String| {
            let stems = self.vocabulary.stems(phrase);
            (0..self.text.words.len()).any(|at| stems.iter().zip(at..).all(|(stem, at)| self.text.has_at(stem, at)))
        };
        self.bundle.language.everything.iter().any(is_said)
    }

    /// The rule that a note such as "never update this plugin" asks for, wherever that may hold.
    pub fn rule(&self, reason: &str) -> Option<Override> {
        let language = &self.bundle.language;
        let (asks, forbids) = (self.said(&language.asks_first, |_| true), self.said(&language.forbids, |_| true));
        asks.or(forbids)?;
        let changes = self.bundle.operations.values().filter(|operation| operation.change.is_some());
        let fits = changes.filter_map(|operation| Some((operation, self.said(&operation.phrases, |_| true)?.0)));
        let fits = Vec::from_iter(fits);
        let most = fits.iter().map(|(_, words)| *words).max()?;
        let best = Vec::from_iter(fits.into_iter().filter(|(_, words)| *words == most).map(|(operation, _)| operation));
        let is_taken = |kind: &String| best.iter().any(|operation| operation.params.contains_key(kind));
        let names = self.named.iter().filter(|(kind, _)| is_taken(kind));
        // The rest of a site's software can then be updated, while the denial stands against any other way round.
        let mut add = BTreeMap::<_, Vec<_>>::new();
        for (kind, name) in names.clone().filter(|_| asks.is_none()) {
            self.bundle.software[kind]
                .held_by
                .iter()
                .for_each(|param| add.entry(param.clone()).or_default().push(name.clone()));
        }
        Some(Override {
            add,
            operations: best.iter().map(|operation| operation.name.clone()).collect(),
            files: names.flat_map(|(_, name)| [format!("*/{name}"), format!("*/{name}.*")]).collect(),
            ask: asks.map(|_| reason.into()),
            deny: asks.is_none().then(|| reason.into()),
            ..Override::default()
        })
    }

    fn fit(&self, operation: &Operation) -> Option<Fit> {
        let topics = self.said(&operation.topics, |_| true);
        let fit = |rank, (words, first)| Fit { rank, words, topics: topics.map_or(0, |(words, _)| words), first };
        if operation.change.is_some() {
            return self.said(&operation.phrases, |verb| self.is_requested(verb)).map(|said| fit(Rank::Request, said));
        }
        let is_general = self.bundle.any_symptom.as_ref() == Some(&operation.name);
        let (strong, weak) = if is_general { (Rank::AnySymptom, Rank::AnyTopic) } else { (Rank::Phrase, Rank::Topic) };
        self.said(&operation.phrases, |_| true).map(|said| fit(strong, said)).or(topics.map(|said| fit(weak, said)))
    }

    /// How many different words those of the phrases have that are said, and where the first is.
    fn said(&self, phrases: &[String], accepts_first: impl Fn(&str) -> bool) -> Option<(usize, usize)> {
        let phrases = phrases.iter().map(|phrase| self.vocabulary.stems(phrase));
        let said = Vec::from_iter(phrases.filter_map(|stems| {
            let at = self.text.find(&stems).filter(|_| accepts_first(&stems[0]))?;
            Some((stems, at))
        }));
        let words = BTreeSet::from_iter(said.iter().flat_map(|(stems, _)| stems)).len();
        Some((words, said.iter().map(|(_, at)| *at).min()?))
    }

    /// Whether this verb is an order: the first of its clause, or asked for in so many words.
    fn is_requested(&self, verb: &str) -> bool {
        let (words, language) = (&self.text.words, &self.bundle.language);
        let is_order = |at: usize| {
            let mut clause = words[..at].iter().rev().take_while(|word| *word != BREAK);
            clause.all(|word| language.lead_ins.contains(word))
                || language.requests.iter().any(|request| words[..at].ends_with(&plain_words(request)))
        };
        (0..words.len()).any(|at| self.text.has_at(verb, at) && self.vocabulary.is_bare(&words[at]) && is_order(at))
    }

    /// The parameters of a change that the text gives: software by its name, and one of a few words.
    fn inputs(&self, operation: &Operation) -> Map<String, Value> {
        let mut inputs = Map::new();
        for (name, param) in operation.params.iter().filter(|_| operation.change.is_some()) {
            let item = match param.0.kind.required() {
                Type::List(item) => item,
                other => other,
            };
            let pattern = if let Type::Named(kind) = item { &self.bundle.types[kind].pattern.written } else { "" };
            let is_word = |choice: &str| plain_words(choice) == [choice];
            let choices = pattern.split('|').filter(|_| pattern.split('|').all(is_word));
            let chosen = choices.filter(|choice| self.text.find(&self.vocabulary.stems(choice)).is_some());
            let named = self.named.iter().filter(|(kind, _)| kind == name).map(|(_, name)| name.as_str());
            let value = Value::from(Vec::from_iter(chosen.chain(named)).join(","));
            if value != "" && self.bundle.check_input(operation, name, &value).is_ok() {
                inputs.insert(name.clone(), value);
            }
        }
        inputs
    }
}

impl Bundle {
    /// People write secrets in sentences, which no host does.
    pub fn redact_typed(&self, text: &str) -> String {
        let mut spoken = Redactor::default();
        self.language.secrets.iter().for_each(|rule| spoken.add(rule.0.clone()));
        spoken.redact(&self.redactor.redact(text))
    }

    pub fn holds_secret(&self, text: &str) -> bool {
        self.input_secrets.finds(text) || self.language.secrets.iter().any(|rule| rule.0.is_match(text))
    }

    /// The words of a text that could tell one memory from another.
    pub fn telling_words(&self, text: &str) -> Vec<String> {
        plain_words(text).into_iter().filter(|word| !self.language.filler.contains(word)).collect()
    }
}
