//! Checks adapters, and above all that no word of a command is pieced together from text.

use wpdoctor_core::HOST;

use super::{Checker, loops};
use crate::expr::Names;
use crate::source::{Code, Place};
use crate::syntax::{Adapter, CommandRule, Discovery, Dispatcher, Launcher, Template, Tool, Type, Yield};

impl Checker<'_> {
    pub(super) fn adapter(&mut self, adapter: &Adapter) {
        let (bundle, place) = (self.bundle, self.place("adapter", &adapter.name));
        self.requires(&adapter.requires, &place);
        for (name, variants) in &adapter.launchers {
            for (index, launcher) in variants.iter().enumerate() {
                self.launcher(launcher, &place.at("launchers").at(name).at(index));
            }
        }
        for (name, command) in &adapter.commands {
            let place = place.at("commands").at(name);
            match bundle.tools.get(name) {
                Some(tool) => self.command(tool, command, &place),
                None => {
                    let problem = place.key_problem(format!("no tool is named `{name}`"));
                    self.report(problem.suggesting(name, bundle.tools.keys()));
                }
            }
        }
        if let Some(Dispatcher { account, level, offers, .. }) = &adapter.dispatcher {
            let facts = [("account", account), ("level", level), ("offers", offers)];
            self.templates(facts, &self.names_on(HOST), &place.at("dispatcher"));
        }
        if let Some(discovery) = &adapter.discover {
            self.discovery(discovery, &place.at("discover"));
            let after =
                |name| bundle.adapters.get(name).and_then(|other| other.discover.as_ref()).map(|found| &found.after);
            if loops(&adapter.name, |name| after(name).into_iter().flatten().map(String::as_str).collect()) {
                self.report(
                    place.at("discover").at("after").key_problem("this discovery waits for itself").is(Code::Cycle),
                );
            }
        }
    }

    /// Checks a list of adapters whose discoveries are wanted.
    pub(super) fn discoverers(&mut self, names: &[String], list: &Place) {
        let adapters = self.bundle.adapters.values().filter(|adapter| adapter.discover.is_some());
        for (index, name) in names.iter().enumerate() {
            self.known(
                "adapter with a `discover`",
                name,
                adapters.clone().map(|adapter| &adapter.name),
                &list.at(index),
            );
        }
    }

    fn launcher(&mut self, launcher: &Launcher, place: &Place) {
        self.requires(&launcher.requires, place);
        if launcher.dispatched && self.bundle.dispatcher().is_none() {
            self.report(place.at("dispatched").key_problem("no adapter has a `dispatcher`"));
        }
        let mut names: Names = self.bundle.kinds.keys().map(|kind| (kind.clone(), self.facts(kind))).collect();
        self.templates(launcher.by_hand.iter().enumerate(), &names, &place.at("by_hand"));
        names.insert("timeout".into(), Type::Integer);
        self.words(&launcher.prefix, &names, &place.at("prefix"));
    }

    fn command(&mut self, tool: &Tool, command: &CommandRule, place: &Place) {
        let mut args: Names = tool.params.iter().map(|(name, param)| (name.clone(), param.0.kind.clone())).collect();
        let mut names = self.names_on(&tool.target);
        names.extend(args.clone());
        for (name, arg) in &command.args {
            let place = place.at("args").at(name);
            self.free_name(name, &tool.target, &place);
            self.written_type(&arg.kind, &place.at("type"));
            self.template(&arg.from, &names, &place.at("from"));
            args.insert(name.clone(), arg.kind.clone());
        }
        self.words(&command.run, &args, &place.at("run"));
        self.words(&command.script, &args, &place.at("script"));
        self.templates(command.stdin.iter().map(|stdin| ("stdin", stdin)), &args, place);
        self.templates(command.fetch.iter().map(|url| ("fetch", url)), &args, place);
        names.extend(args);
        self.templates(command.by_hand.iter().enumerate(), &names, &place.at("by_hand"));
        let is_sentence = |step: &Template| {
            matches!(step, Template::Text(_)) || step.constant_text().is_some_and(|text| text.contains(' '))
        };
        let is_step = |step: &Template| is_sentence(step) || matches!(step, Template::List(words) if !words.is_empty());
        if let Some(index) = command.by_hand.iter().position(|step| !is_step(step)) {
            let problem = place.at("by_hand").at(index).problem("this is neither a command nor a sentence");
            self.report(problem.hint("put a command's words in a list of their own"));
        }

        if command.run.first().and_then(Template::constant_text).is_some_and(|program| program.contains(' ')) {
            let problem = place.at("run").at(0).problem("no shell splits this into words");
            self.report(problem.hint("write each word as an item of the list"));
        }
        let ways = [
            !command.run.is_empty(),
            !command.script.is_empty(),
            command.rhai.is_some(),
            command.fetch.is_some(),
            command.refuse.is_some(),
        ];
        if ways.iter().filter(|given| **given).count() != 1 {
            self.report(
                place.key_problem("a command has exactly one of `run`, `script`, `rhai`, `fetch` and `refuse`"),
            );
        } else if command.fetch.is_some() && tool.risk.changes() {
            self.report(place.at("fetch").key_problem("a fetch only reads, so its tool must be R0").is(Code::Unsafe));
        } else if command.runs_on_host() {
            let launchers = self.bundle.adapters.values().flat_map(|adapter| adapter.launchers.keys());
            self.known("launcher", &command.launcher, launchers, &place.at("as"));
        }
        let is_list = |word: &Template| match word {
            Template::Whole(expr) => {
                command.type_of(&expr.source, tool).is_some_and(|kind| matches!(kind.required(), Type::List(_)))
            }
            _ => false,
        };
        let mut arguments = command.words().iter().filter(|word| word.constant_text().is_none());
        if self.bundle.dispatches(&command.launcher) && arguments.any(is_list) && arguments.next().is_some() {
            let problem = place.key_problem("an argument follows a list");
            self.report(problem.hint("put the list last, so that a dispatcher can tell where it ends"));
        }
        if tool.risk.changes() && !command.script.is_empty() && command.by_hand.is_empty() {
            let problem = place.key_problem("a script that changes something needs `by_hand`");
            self.report(problem.hint("an approval shows those commands").is(Code::Unsafe));
        }
    }

    fn words(&mut self, words: &[Template], names: &Names, list: &Place) {
        for (index, word) in words.iter().enumerate() {
            let is_name = |source: &str| source.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c));
            match word {
                Template::Constant(_) | Template::Broken(_) => {}
                Template::Whole(expr) if is_name(&expr.source) => {}
                _ => {
                    let problem = list.at(index).problem("a word of a command is a constant or one whole argument");
                    self.report(problem.hint("build the value under `args`, where it gets a type").is(Code::Unsafe));
                    continue;
                }
            }
            self.template(word, names, &list.at(index));
        }
    }

    fn discovery(&mut self, discovery: &Discovery, place: &Place) {
        self.role(&discovery.role, &place.at("role"));
        self.discoverers(&discovery.after, &place.at("after"));
        let mut names = self.names_on(HOST);
        self.reads(&discovery.steps, HOST, &mut names, place);
        if let Some(clock) = &discovery.clock
            && self.template(clock, &names, &place.at("clock")) != Type::Integer
        {
            let problem = place.at("clock").problem("the host's clock is an `integer`");
            self.report(problem.hint("a `time` has already been moved to WPDoctor's clock"));
        }
        for (kind, rule) in &discovery.yields {
            self.yields(kind, rule, names.clone(), &place.at("yields").at(kind));
        }
        for (name, link) in &discovery.links {
            let place = place.at("links").at(name);
            let kinds = &self.bundle.kinds;
            let Some(ends) =
                name.split_once('.').filter(|(from, to)| kinds.contains_key(*from) && kinds.contains_key(*to))
            else {
                let problem = place.key_problem("a link is named for two kinds of target, as in `site.pool`");
                let kinds: Vec<_> = kinds.keys().map(String::as_str).collect();
                self.report(problem.hint(format!("the kinds are {}", kinds.join(", "))));
                continue;
            };
            let mut names = names.clone();
            names.insert(ends.0.into(), self.facts(ends.0));
            self.condition(&link.absent, &names, &place.at("absent"));
            names.insert(ends.1.into(), self.facts(ends.1));
            self.condition(&link.when, &names, &place.at("when"));
            for (index, rule) in link.inferred.iter().enumerate() {
                self.condition(rule, &names, &place.at("inferred").at(index));
            }
        }
    }

    fn yields(&mut self, kind: &str, rule: &Yield, mut names: Names, place: &Place) {
        if kind != HOST {
            self.free_name(kind, HOST, place);
            if rule.key.is_none() {
                self.report(place.key_problem(format!("a {kind} needs a `key` that keeps its identity stable")));
            }
        }
        if let Some(rows) = &rule.rows {
            let row = self.row(rows, &names, &place.at("rows"));
            names.insert("row".into(), row);
        }
        self.condition(&rule.keep, &names, &place.at("where"));
        let identity = [("key", &rule.key), ("name", &rule.name)];
        self.templates(identity.into_iter().filter_map(|(key, text)| Some((key, text.as_ref()?))), &names, place);
        for (list, facts) in [("facts", &rule.facts), ("inferred", &rule.inferred)] {
            for (name, fact) in facts {
                let found = self.template(fact, &names, &place.at(list).at(name));
                self.fact_types.push((kind.into(), name.clone(), found));
            }
            for (taken, _) in identity.iter().filter(|(key, _)| facts.contains_key(*key)) {
                self.report(place.at(list).at(taken).key_problem(format!("every target already has a `{taken}`")));
            }
        }
        for (name, condition) in &rule.capabilities {
            self.condition(condition, &names, &place.at("capabilities").at(name));
        }
    }
}
