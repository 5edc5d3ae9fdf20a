//! Works a step out: down to the words of a command, the result of a script, or a skill to run.

use std::time::Duration;

use indexmap::IndexSet;
use serde_json::{Map, Value};
use wpdoctor_core::{
    Answer, Call, Command, Evidence, EvidenceId, Exit, Gap, PlannedCall, ProposedCall, Question, Reply, shell_line,
};

use crate::expr::from_json;
use crate::launch::Way;
use crate::output::Parsed;
use crate::scope::{Missing, Reading, Run, Scope, StepResult};
use crate::syntax::{CommandRule, Condition, Program, Script, Skill, Step, Template, Tool, bind, plain_text};
use crate::{Bundle, logic, output, show_duration};

/// What `timeout` exits with when the time is up.
const TIMED_OUT: u32 = 124;
const MAX_REASON: usize = 300;

pub enum Use<'b> {
    Call(Box<Prepared<'b>>),
    Computed(Reading),
    /// A skill, and the scope to run it in.
    Skill(&'b Skill, Scope<'b>),
}

/// A call that is ready to be put to policy, and the way to read its answer.
pub struct Prepared<'b> {
    pub call: Call,
    bundle: &'b Bundle,
    tool: &'b Tool,
    command: &'b CommandRule,
    by_hand: Vec<String>,
    clock_ahead: i64,
}

impl<'b> Scope<'b> {
    pub fn resolve(&self, step: &Step) -> Result<Use<'b>, Missing> {
        let with = self.arguments(step)?;
        let skill = self.bundle.skills.get(&step.uses);
        let (kind, requires) = match skill {
            Some(skill) => (&skill.target, &skill.requires),
            None => (&self.bundle.tools[&step.uses].target, &self.bundle.tools[&step.uses].requires),
        };
        let Some(service) = self.inventory.reach(self.target(), kind) else {
            return Err(self.allows(requires).err().unwrap_or_else(|| self.no_service(kind)));
        };
        let there = self.on(&service.target);
        there.allows(requires)?;
        match skill {
            Some(skill) => Ok(Use::Skill(skill, there.for_skill(skill, with)?)),
            None => match there.call(&step.uses, with)? {
                // A computed result is as good as the readings that went into it.
                Use::Computed(reading) => {
                    let inputs = || step.with.values().flat_map(Template::names);
                    Ok(Use::Computed(Reading {
                        evidence: self.evidence(inputs()),
                        partial: self.partial(inputs()),
                        ..reading
                    }))
                }
                call => Ok(call),
            },
        }
    }

    /// The step's `with`, if its `when` holds.
    pub(crate) fn arguments(&self, step: &Step) -> Result<Map<String, Value>, Missing> {
        self.applies(&step.when).and_then(|()| self.json_map(&step.with))
    }

    pub(crate) fn applies(&self, when: &Option<Condition>) -> Result<(), Missing> {
        match when {
            Some(when) if !self.test(when)? => Err(Missing::Skipped(format!("`{}` does not hold", when.0.source))),
            _ => Ok(()),
        }
    }

    /// This scope, with a skill's parameters.
    pub fn for_skill(self, skill: &Skill, with: Map<String, Value>) -> Result<Self, Missing> {
        self.allows(&skill.requires)?;
        let params = bind(&skill.params, &self.run.inputs, with, &self.bundle.types);
        Ok(self.with_params(&params.map_err(|reason| Missing::Unknown(format!("{} can't run: {reason}", skill.name)))?))
    }

    /// How a step that gave nothing is listed among the things that were not checked.
    pub fn gap(&self, step: &Step, reason: &str) -> Gap {
        let what = match self.bundle.tools.get(&step.uses) {
            Some(tool) => tool.reads.as_ref().unwrap_or(&tool.summary),
            None => &self.bundle.skills[&step.uses].summary,
        };
        Gap { what: what.clone(), reason: reason.into(), target: self.target().name.clone() }
    }

    fn call(&self, name: &str, with: Map<String, Value>) -> Result<Use<'b>, Missing> {
        let Self { bundle, .. } = *self;
        let tool = &bundle.tools[name];
        let refused = |reason: String| Missing::Unknown(format!("{name} can't run: {reason}"));
        self.applies(&tool.when)?;
        let way = self.way_to(name)?;
        let command = way.command;
        if let Some(reason) = &command.refuse {
            return Err(Missing::Unknown(reason.clone()));
        }
        let params = bind(&tool.params, &self.json_map(&tool.with)?, with, &bundle.types).map_err(refused)?;

        // Every argument is here, null if it is missing, so that none is mistaken for a service.
        let mut args: Map<_, _> =
            tool.params.keys().map(|name| (name.clone(), params.get(name).cloned().into())).collect();
        let with_params = self.clone().with_params(&args);
        for (name, arg) in &command.args {
            let value = arg.kind.coerce(with_params.json(&arg.from)?, &bundle.types);
            args.insert(name.clone(), value.map_err(|reason| refused(format!("{name}: {reason}")))?);
        }
        if let Some(Program::Rhai(script, _)) = &command.program {
            let result = logic::run(script, args.iter()).and_then(|value| tool.result().coerce(value, &bundle.types));
            let value = from_json(&result.map_err(refused)?);
            return Ok(Use::Computed(Reading { value, ..Reading::default() }));
        }

        // Only a tool that is told where to stop reads what was recorded at the time.
        if self.run.until.is_some() && !params.contains_key("until") {
            return Err(Missing::Unknown(Run::PAST.into()));
        }

        let clock_ahead = self.inventory.clock_ahead();
        for (name, value) in &mut args {
            command.type_of(name, tool).into_iter().for_each(|kind| kind.shift_times(value, clock_ahead));
        }
        let filled = self.clone().with_params(&args);
        let (words, by_hand) = match &command.fetch {
            Some(url) => (vec![filled.text(url)?], Vec::new()),
            None => self.launch(&way, &filled)?,
        };
        let stdin = command.stdin.as_ref().map(|stdin| filled.json(stdin).map(lines)).transpose()?;
        let call = Call {
            question: Question { target: self.target().clone(), tool: name.into(), args: params, changes: 0 },
            risk: tool.risk,
            outside: command.fetch.is_some(),
            receipt: None,
            command: Command {
                words,
                stdin,
                timeout: Duration::from_secs(way.timeout()),
                max_output: bundle.limits.output.0,
            },
        };
        Ok(Use::Call(Box::new(Prepared { call, bundle, tool, command, by_hand, clock_ahead })))
    }

    /// The words that run a command on the host, and the commands with which a person would do the same.
    fn launch(&self, way: &Way<'b>, filled: &Self) -> Result<(Vec<String>, Vec<String>), Missing> {
        let (launcher, command) = (self.launcher(way)?, way.command);
        let mut words = self.with("timeout", way.timeout().into()).prefix(&launcher.prefix)?;
        if launcher.dispatched {
            words.push(way.token());
            words.extend(filled.words(command.words().iter().filter(|word| word.constant_text().is_none()))?);
        } else {
            let start = |script: &'b Script| [script.shell.into(), "-c".into(), script.text(), script.name.clone()];
            words.extend(command.loaded_script().into_iter().flat_map(start));
            words.extend(filled.words(command.words())?);
        }
        if words.iter().any(|word| word.contains('\0')) {
            return Err(Missing::Unknown(format!("{} can't run: an argument holds a NUL byte", way.name)));
        }
        let by_hand = match way.tool.risk.changes() || !command.by_hand.is_empty() || command.script.is_empty() {
            true => filled.by_hand(command, &self.prefix(&launcher.by_hand)?)?,
            false => Vec::new(),
        };
        Ok((words, by_hand))
    }

    /// Unlike an argument, no word of a launcher may be missing: it may be the user to run as.
    fn prefix(&self, words: &[Template]) -> Result<Vec<String>, Missing> {
        words.iter().map(|word| self.text(word)).collect()
    }

    fn words<'t>(&self, templates: impl IntoIterator<Item = &'t Template>) -> Result<Vec<String>, Missing> {
        let mut words = Vec::new();
        for template in templates {
            match self.json(template)? {
                Value::Null => words.push(String::new()),
                Value::Array(items) => words.extend(items.iter().map(plain_text)),
                value => words.push(plain_text(&value)),
            }
        }
        Ok(words)
    }

    fn by_hand(&self, command: &CommandRule, prefix: &[String]) -> Result<Vec<String>, Missing> {
        let quoted = |words: &[String]| {
            shell_line(words.iter().map(String::as_str)).map_err(|error| Missing::Unknown(error.to_string()))
        };
        let line = |words: &[Template]| quoted(&[prefix, &self.words(words)?].concat());
        let step = |step: &Template| match step {
            Template::List(words) => line(words),
            // Not every interactive shell has comments, so what one would act on is quoted even here.
            sentence => match self.text(sentence)?.replace(char::is_control, " ") {
                text if text.chars().all(|c| c.is_alphanumeric() || " .,:/_-=".contains(c)) => Ok(format!("# {text}")),
                text => Ok(format!("# {}", quoted(&[text])?)),
            },
        };
        match &command.by_hand[..] {
            [] => Ok(vec![line(command.words())?]),
            steps => steps.iter().map(step).collect(),
        }
    }
}

fn lines(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Array(items) => items.iter().map(|item| plain_text(item) + "\n").collect(),
        value => plain_text(&value),
    }
}

impl Prepared<'_> {
    pub(crate) fn planned(&self) -> PlannedCall {
        let (ok_exit, if_interrupted) = (self.command.ok_exit.clone(), self.command.if_interrupted);
        PlannedCall { call: self.call.clone(), summary: self.tool.summary.clone(), ok_exit, if_interrupted }
    }

    pub(crate) fn proposed(&self) -> ProposedCall {
        let Question { tool, args, .. } = self.call.question.clone();
        let shown = |word: &String| match self.command.loaded_script() {
            Some(script) if script.text() == *word => format!("[the text of {}]", script.name),
            _ => word.clone(),
        };
        let words: Vec<_> = self.call.command.words.iter().map(shown).collect();
        let command = shell_line(words.iter().map(String::as_str)).unwrap_or_default();
        ProposedCall { tool, summary: self.tool.summary.clone(), args, command, by_hand: self.by_hand.clone() }
    }

    pub fn read(&self, answer: &Answer, evidence: EvidenceId) -> StepResult {
        let status = exit_status(&self.call, &self.command.ok_exit, answer).map_err(Missing::Unknown)?;
        let tool = &self.call.question.tool;
        let unreadable =
            |reason| Missing::Unknown(format!("the output of {tool} can't be read ({reason}; see {evidence})"));
        let Parsed { mut fields, sources, unread } =
            output::parse(&self.command.parse, &answer.stdout, answer.cut, &self.tool.returns).map_err(unreadable)?;
        fields.entry("exit").or_insert(status.into());
        let result = self.tool.result();
        let mut value = result.coerce(fields.into(), &self.bundle.types).map_err(unreadable)?;
        result.shift_times(&mut value, -self.clock_ahead);
        let sources = sources.into_iter().map(|source| (evidence, source)).collect();
        let partial = why_partial(answer, unread);
        Ok(Reading { value: from_json(&value), evidence: vec![evidence], sources, partial, holes: Vec::new() })
    }

    /// It is not cited, since the plan that holds it may be pruned before this one.
    pub fn read_earlier(&self, earlier: Option<Evidence>) -> StepResult {
        let reading = earlier.and_then(|Evidence { id, exchange, .. }| match exchange.reply {
            Reply::Answer(answer) => self.read(&answer, id).ok().filter(|reading| reading.partial.is_none()),
            Reply::Failure { .. } => None,
        });
        let reading = reading.ok_or_else(|| Missing::Skipped("there is no earlier reading".into()))?;
        Ok(Reading { value: reading.value, ..Reading::default() })
    }
}

fn why_partial(answer: &Answer, unread: Vec<String>) -> Option<String> {
    const NAMED: usize = 3;
    let cut = answer.cut.then(|| "the output was cut at its limit".to_owned());
    let reasons: IndexSet<_> = cut.into_iter().chain(unread).collect();
    let named = reasons.iter().take(NAMED).map(|reason| reason.chars().take(MAX_REASON).collect());
    let rest = (reasons.len() > NAMED).then(|| format!("and {} more", reasons.len() - NAMED));
    (!reasons.is_empty()).then(|| named.chain(rest).collect::<Vec<String>>().join("; "))
}

/// The exit status, if it is one that the command gives as an answer.
pub fn exit_status(call: &Call, ok_exit: &[u32], answer: &Answer) -> Result<u32, String> {
    let last_words = answer.stderr.lines().map(str::trim).rfind(|line| !line.is_empty());
    match (&answer.exit, last_words) {
        (Exit::Status(status), _) if ok_exit.contains(status) => Ok(*status),
        (Exit::Status(TIMED_OUT), _) => {
            Err(format!("it timed out after {}", show_duration(call.command.timeout.as_secs_f64())))
        }
        (Exit::Signal(signal), _) => Err(format!("it was ended by signal {signal}")),
        (Exit::Status(_), Some(line)) => Err(line.chars().take(MAX_REASON).collect()),
        (Exit::Status(status), None) => Err(format!("it exited with status {status}")),
    }
}
