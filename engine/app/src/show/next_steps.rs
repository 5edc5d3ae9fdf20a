//! A change, and what a person can do about it: paste its commands, or have WPDoctor make it.

use wpdoctor_core::{
    ApprovalStatus, ChangeOutcome, Edit, Proposal, ProposedCall, SITE, TaskStatus, Verdict, count, shell_line,
};
use wpdoctor_playbook::plain_text;
use wpdoctor_runtime::{ChangeReport, Report};

use super::Page;
use super::report::section;
use crate::cli::Options;

/// How this command was started, so that the ones that it suggests reach the same data.
#[derive(Default)]
pub struct Invocation {
    flags: Vec<String>,
    pub wants_json: bool,
}

impl Invocation {
    pub fn of(options: &Options) -> Self {
        let inherited = std::env::var_os("WPDOCTOR_DATA_DIR");
        let data_dir = options.data_dir.as_ref().filter(|folder| Some(folder.as_os_str()) != inherited.as_deref());
        let flags =
            [("--data-dir", data_dir), ("--config", options.config.as_ref()), ("--bundle", options.bundle.as_ref())];
        let given = flags.into_iter().filter_map(|(flag, path)| Some([flag.to_owned(), path?.display().to_string()]));
        Self { flags: given.flatten().collect(), wants_json: options.json }
    }

    pub fn command<'a>(&'a self, words: impl IntoIterator<Item = &'a str>) -> String {
        shell_line(["wpdoctor"].into_iter().chain(self.flags.iter().map(String::as_str)).chain(words))
            .unwrap_or_default()
    }
}

/// Those that came to nothing share a heading, since a run on many sites may have hundreds.
pub fn changes(page: &mut Page, report: &Report, invocation: &Invocation) {
    let (idle, told): (Vec<_>, Vec<_>) =
        report.changes.iter().partition(|each| each.proposal.is_none() && each.outcome != ChangeOutcome::AlreadyMade);
    told.into_iter().for_each(|each| change(page, report, each, invocation));
    section(page, "No change", idle.into_iter().map(|each| each.summary.clone()));
}

fn change(page: &mut Page, report: &Report, change: &ChangeReport, invocation: &Invocation) {
    let Some(proposal) = &change.proposal else {
        let heading = if change.outcome == ChangeOutcome::AlreadyMade { "Already repaired" } else { "No change" };
        page.heading(heading).paragraph("  ", &change.summary);
        return;
    };
    let Proposal { target, risk, summary, .. } = proposal;
    let done = if report.incident.is_some() && proposal.stopgap.is_none() { "repaired" } else { "changed" };
    match change.outcome {
        ChangeOutcome::Proposed if report.workplan.spec.dry_run => {
            describe(page.heading(&format!("Dry run for {target} ({risk})")), proposal);
            page.gap().paragraph("  ", &change.summary);
        }
        ChangeOutcome::Proposed if change.status == TaskStatus::Blocked => {
            page.heading(&format!("Held: {target}")).paragraph("  ", summary).paragraph("  ", &change.summary);
            blocked(page, change, invocation);
        }
        ChangeOutcome::Proposed if change.status == TaskStatus::Ready || change.status.is_leased() => {
            page.heading(&format!("Not yet changed: {target}"))
                .paragraph("  ", summary)
                .paragraph("  ", &change.summary);
        }
        ChangeOutcome::Proposed => {
            let kind = match (&proposal.stopgap, &report.diagnosis) {
                (Some(_), _) => "Stopgap",
                (None, Some(_)) => "Fix",
                (None, None) => "Change",
            };
            describe(page.heading(&format!("{kind} for {target} ({risk})")), proposal);
            hand_over(page, report, change, invocation);
        }
        ChangeOutcome::Validated | ChangeOutcome::AlreadyMade => {
            page.heading(&format!("{}{} {target}", done[..1].to_uppercase(), &done[1..]))
                .paragraph("  ", &change.summary);
        }
        ChangeOutcome::NotMade | ChangeOutcome::Undone => {
            page.heading(&format!("Not {done}: {target}")).paragraph("  ", &change.summary);
        }
        ChangeOutcome::Begun => {
            page.heading(&format!("Unfinished change on {target}")).paragraph("  ", summary);
            change.state.iter().for_each(|state| _ = page.paragraph("  ", state));
            // One that can carry on by itself must not be taken back under it.
            if change.status == TaskStatus::Blocked || change.status.has_ended() {
                way_back(page.paragraph("  ", &change.summary), proposal);
            }
            blocked(page, change, invocation);
        }
    }
}

/// Each target in a line, since the commands differ only in their names. A blocked one is told in full.
pub fn rollout(page: &mut Page, report: &Report, invocation: &Invocation) {
    for task in report.tasks.iter().filter(|task| task.spec.goal) {
        let name = format!("  {}  {}: ", task.status, task.spec.target);
        page.paragraph("", &format!("{name}{}", task.summary));
        let cautions =
            task.result.proposal.iter().flat_map(|proposal| proposal.cautions.iter().chain(&proposal.remembered));
        cautions
            .filter(|_| task.status == TaskStatus::WaitingApproval)
            .for_each(|text| _ = page.paragraph("    ! ", text));
    }
    for stuck in report.changes.iter().filter(|change| change.status == TaskStatus::Blocked) {
        change(page, report, stuck, invocation);
    }
    for approval in report.approvals.iter().filter(|approval| approval.status == ApprovalStatus::Pending) {
        describe(page.heading(&format!("The first is {}", approval.proposal.target)), &approval.proposal);
        page.gap().paragraph("  ", &format!("To approve it for {}:", count(approval.covers.len() + 1, "target")));
        page.line("    ", &invocation.command(["approval", "approve", &approval.id.to_string()]));
    }
}

fn describe(page: &mut Page, proposal: &Proposal) {
    page.paragraph("  ", &proposal.summary);
    proposal.stopgap.iter().for_each(|rest| _ = page.paragraph("  ", &format!("It is only a stopgap. {rest}")));
    proposal.cautions.iter().chain(&proposal.remembered).for_each(|caution| _ = page.paragraph("  ! ", caution));
    for Edit { file, line, before, after } in &proposal.diff {
        page.gap().line("  ", &line.as_ref().map_or(file.clone(), |line| format!("{file}, line {line}")));
        for (sign, text) in [("  - ", before), ("  + ", after)] {
            text.iter().flat_map(|text| text.lines()).for_each(|line| _ = page.line(sign, line));
        }
    }
    let calls = proposal.snapshot.iter().chain(&proposal.apply);
    commands(page, &format!("To make it by hand, on {}:", proposal.target.host), calls);
    way_back(page, proposal);
}

fn blocked(page: &mut Page, change: &ChangeReport, invocation: &Invocation) {
    if change.status == TaskStatus::Blocked {
        page.gap().paragraph("  ", "To see its history, and then to try again or to give it up:");
        for verb in ["show", "retry", "cancel"] {
            page.line("    ", &invocation.command(["task", verb, &change.task.to_string()]));
        }
    }
}

fn way_back(page: &mut Page, proposal: &Proposal) {
    match &proposal.irreversible {
        Some(reason) => _ = page.gap().paragraph("  ", &format!("It has no undo: {reason}")),
        None => commands(page, "To take it back:", proposal.undo.iter()),
    }
}

fn commands<'a>(page: &mut Page, heading: &str, calls: impl Iterator<Item = &'a ProposedCall>) {
    let mut lines = calls.flat_map(|call| &call.by_hand).peekable();
    if lines.peek().is_some() {
        page.gap().paragraph("  ", heading);
    }
    for line in lines {
        page.line("    ", line);
    }
}

fn hand_over(page: &mut Page, report: &Report, change: &ChangeReport, invocation: &Invocation) {
    if let Some(denial) =
        change.decision.as_ref().filter(|said| said.verdict == Verdict::Deny && !said.is_only_readonly())
    {
        page.gap().paragraph("  ", &format!("WPDoctor may not make it: {}.", denial.reason));
        return;
    }
    page.gap().paragraph("  ", "To have WPDoctor make it and validate it:");
    let mut approvals = report.approvals.iter();
    if let Some(approval) =
        approvals.find(|approval| approval.task == change.task && approval.status == ApprovalStatus::Pending)
    {
        page.line("    ", &invocation.command(["approval", "approve", &approval.id.to_string()]));
        return;
    }
    if report.approvals.is_empty() {
        page.line("    ", &invocation.command(["mode", "copilot"]));
    }
    let Some(target) = report.asked_for(change) else { return };
    let (flag, name) = if target.kind == SITE { ("--site", &target.name) } else { ("--host", &target.host) };
    let spec = &report.workplan.spec;
    let settings: Vec<_> = spec.inputs.iter().map(|(name, value)| format!("--set={name}={}", typed(value))).collect();
    let words = ["run", &spec.operation, flag, name].into_iter().chain(settings.iter().map(String::as_str));
    page.line("    ", &invocation.command(words))
        .paragraph("  ", "That shows the change again, with the command that approves it.");
}

fn typed(value: &serde_json::Value) -> String {
    value
        .as_array()
        .map_or_else(|| plain_text(value), |items| items.iter().map(plain_text).collect::<Vec<_>>().join(","))
}
