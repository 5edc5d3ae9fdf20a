//! Makes a case of a real diagnosis, fit to leave the tenant's hands.

use std::sync::Arc;

use serde_json::{Value, json};
use wpdoctor_core::{Diagnosis, Explanation, Files, SITE, Select};
use wpdoctor_playbook::{is_name, read_document, write_large_yaml};
use wpdoctor_runtime::{Engine, PastRun, Recording, Replay};

use super::case::{Case, Cases, RecordingFile};
use super::disguise::Disguise;
use super::replaying::replay;
use super::score::Score;
use super::stage::Stage;
use crate::cli::{Named, Options};
use crate::failure::{Failure, Result};
use crate::files::{self, CASES, with_schema};
use crate::folder::DataFolder;
use crate::show::{Page, Reply, Status};
use crate::wiring::App;

const CAUTION: &str = "Secrets were redacted as they were read, and host names, domains and addresses are now replaced. \
    Read both files before you share them: the names of users, plugins and files are as they were.";

pub async fn run(options: &Options, id: Named, name: Option<String>) -> Result<Reply> {
    let folder =
        options.bundle.as_deref().ok_or_else(|| Failure::invalid("name the folder for the case with --bundle DIR"))?;
    DataFolder::with_data(options)?;
    let engine = &App::open(options).await?.engine;
    let plan = engine.store().plan(id.plan(engine.store()).await?).await?;
    let report = engine.report(plan.id).await?;
    let diagnosis =
        report.diagnosis.ok_or_else(|| Failure::invalid(format!("{} has come to no diagnosis", plan.id)))?;
    let past = engine.past_run(plan, engine.bundle_of(&report.workplan).await?).await?;

    let own = || {
        diagnosis
            .primary
            .as_ref()
            .map_or(format!("{}-{}", past.plan.spec.operation, diagnosis.outcome), |found| found.cause.clone())
    };
    let (cases, is_chosen) = (Cases::without_recordings(Some(folder))?, name.is_some());
    let base = name.map_or_else(own, |name| name.trim().to_lowercase());
    let numbered = (2..).take_while(|_| !is_chosen).map(|number| format!("{base}-{number}"));
    let is_free = |name: &String| {
        is_name(name) && cases.all.iter().all(|case| case.name != *name) && !folder.join(path_of(name)).exists()
    };
    let name = [base.clone()].into_iter().chain(numbered).find(is_free);
    let name = name
        .ok_or_else(|| Failure::invalid(format!("`{base}` is taken, or has more than a-z, 0-9, `.`, `_` and `-`")))?;

    let mut both = json!({ "case": draft(&past, &diagnosis)?, "recording": past.recording });
    disguise_for(engine, &past).await?.apply(&mut both).map_err(|error| Failure::failed(error.to_string()))?;
    let recording: Recording =
        serde_json::from_value(both["recording"].take()).map_err(|error| Failure::failed(error.to_string()))?;
    let mut fields = both["case"].take();
    fields["case"] = name.as_str().into();

    // What the replay does not ask for is left out, such as all that a repair read and wrote.
    let player = Arc::new(Replay::new(&recording));
    let stage = Stage::replaying(past.bundle.clone(), &recording, player.clone()).await?;
    let replayed = stage.play(&read(&fields)?.0).await?.0;
    let report = stage.engine.report(replayed).await?;
    if let Some(proposal) = report.changes.iter().find_map(|change| change.proposal.as_ref()) {
        fields["expect"]["remedy"] = proposal.operation.as_str().into();
    }
    let (case, text) = read(&fields)?;
    let mut file = RecordingFile::new(Value::Null, Recording { exchanges: player.played(), ..recording });
    let Score { failures, judgements, .. } = replay(past.bundle.clone(), &case, &file).await?;
    file.judgements = judgements;

    let path = path_of(&name);
    files::write(folder, &Files::from([(path.clone(), with_schema(&path, "case", &text).into())]))?;
    case.save_recording(folder, &file)?;
    let (path, mut page) = (folder.join(path), Page::for_stdout());
    page.paragraph(
        "",
        &format!(
            "Wrote {} and its recording. It expects what was diagnosed; correct that if it was wrong.",
            path.display()
        ),
    );
    page.heading(CAUTION);
    if !failures.is_empty() {
        page.heading("Its replay does not give the same answer, so the case fails as it stands:");
        failures.iter().for_each(|failure| _ = page.paragraph("  - ", failure));
    }
    let status = if failures.is_empty() { Status::Done } else { Status::Failed };
    Ok(Reply::new(&json!({ "case": name, "path": path.to_string_lossy(), "failures": failures }), page)
        .with_status(status))
}

fn draft(past: &PastRun, diagnosis: &Diagnosis) -> Result<Value> {
    let (spec, names) =
        (&past.plan.spec, |causes: &[Explanation]| json!(Vec::from_iter(causes.iter().map(|each| &each.cause))));
    let site = match &spec.select {
        Select::Site { domain, .. } => Some(domain),
        Select::Sites(_) => {
            return Err(Failure::invalid("a case is about one site or whole hosts, and this ran on a list of sites"));
        }
        _ => None,
    };
    let primary = diagnosis.primary.as_ref();
    let mut case = json!({
        "format": 1,
        "case": "",
        "summary": primary.map_or("No cause was named", |found| &found.title),
        "source": format!("Recorded from a real run on {}; labelled with WPDoctor's own diagnosis", spec.created_at.strftime("%Y-%m-%d")),
        "run": { "operation": spec.operation, "site": site, "set": past.inputs },
        "expect": {
            "outcome": diagnosis.outcome,
            "primary": primary.map(|found| json!({ "cause": found.cause, "subject": found.subject })),
            "secondary": names(&diagnosis.secondary),
            "unrelated": names(&diagnosis.unrelated),
        },
    });
    for part in ["run", "expect"] {
        let is_blank = |value: &Value| [Value::Null, json!([]), json!({})].contains(value);
        case[part].as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !is_blank(value)));
    }
    Ok(case)
}

async fn disguise_for(engine: &Engine, past: &PastRun) -> Result<Disguise> {
    let vocabulary = String::from_iter(past.bundle.files.values().map(|bytes| String::from_utf8_lossy(bytes)));
    // The recording's own keys and values are no names either.
    let mut disguise = Disguise::new(&(vocabulary + " verified inferred stdout stderr signal"));
    let (hosts, involved) = (engine.store().hosts().await?, past.recording.hosts());
    involved.iter().for_each(|name| disguise.add_host(name));
    for resource in &past.recording.inventory {
        if resource.target.kind == SITE {
            disguise.add_name(&resource.target.name);
        }
        let facts = past.bundle.identifying.iter().filter_map(|fact| resource.fact(fact));
        let names = facts.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
        names.filter_map(Value::as_str).for_each(|name| disguise.add_name(name));
    }
    // A failed connection is reported with its login and address.
    for host in hosts.iter().filter(|host| involved.contains(&host.name)) {
        let hops = std::iter::successors(Some(&host.access), |access| access.via.as_deref());
        hops.flat_map(|access| [&access.address, &access.user]).for_each(|name| disguise.add_name(name));
    }
    Ok(disguise)
}

fn read(fields: &Value) -> Result<(Case, String)> {
    let text = write_large_yaml(fields).map_err(Failure::failed)?;
    Ok((read_document("the new case", text.as_bytes())?, text))
}

fn path_of(name: &str) -> String {
    format!("{CASES}/{name}.yaml")
}
