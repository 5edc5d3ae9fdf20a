//! The files of an eval: a case, which a person writes, and its recording, which a live run writes.

use std::path::Path;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use wpdoctor_core::{Files, Mode, suggest};
use wpdoctor_playbook::syntax::Format;
use wpdoctor_playbook::{AccessLevel, Problems, is_document, read_document, read_large_yaml, write_large_yaml};
use wpdoctor_runtime::Recording;

use super::expect::Expect;
use crate::failure::{Failure, Result};
use crate::files::{self, CASES};

const RECORDING: &str = ".recording.yaml";
const RECORDING_FORMAT: u32 = 1;

pub struct Cases {
    pub all: Vec<Arc<Case>>,
    files: Files,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Case {
    #[serde(rename = "format")]
    _format: Format,
    #[serde(rename = "case")]
    pub name: String,
    #[serde(rename = "summary")]
    _summary: String,
    /// Where the incident and its label come from.
    #[serde(rename = "source")]
    _source: String,
    /// What was imitated, if the lab can't produce the fault for real.
    pub staged: Option<String>,
    #[serde(default)]
    pub demo: bool,
    pub lab: Option<LabSetup>,
    pub run: Run,
    #[serde(default)]
    pub approve: bool,
    pub expect: Expect,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LabSetup {
    pub layout: Option<String>,
    /// Those among which a seed chooses.
    #[serde(default)]
    pub layouts: Vec<String>,
    pub debian: Option<u32>,
    pub fault: Option<String>,
    /// The least level of dispatcher that its remedy takes.
    pub access: Option<AccessLevel>,
    #[serde(default)]
    pub added_during_fault: bool,
    /// The case is about a site that the fault spares, whichever it strikes.
    #[serde(default)]
    pub bystander: bool,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub operation: String,
    /// Without one, the operation runs on the host.
    pub site: Option<String>,
    pub mode: Option<Mode>,
    #[serde(default)]
    pub set: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
struct RecordingFile {
    format: u32,
    /// What the lab says that it broke.
    #[serde(default)]
    fault: Value,
    #[serde(flatten)]
    recording: Recording,
}

impl Cases {
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let files = files::case_files(folder)?;
        let (mut all, mut problems) = (Vec::<Arc<Case>>::new(), Vec::new());
        for (path, bytes) in files.iter().filter(|(path, _)| is_document(path) && !path.ends_with(RECORDING)) {
            match read_document::<Case>(path, bytes) {
                Ok(case) if all.iter().any(|other| other.name == case.name) => {
                    return Err(Failure::invalid(format!("{path}: another case is also named `{}`", case.name)));
                }
                Ok(case) => all.push(case.into()),
                Err(Problems(found)) => problems.extend(found),
            }
        }
        if problems.is_empty() { Ok(Self { all, files }) } else { Err(files::located(Problems(problems), folder)) }
    }

    /// No names mean all of the cases.
    pub fn named(&self, names: &[String]) -> Result<Vec<&Arc<Case>>> {
        let find = |name: &String| {
            self.all.iter().find(|case| case.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
                let hint = suggest(name, self.all.iter().map(|case| case.name.as_str()));
                Failure::invalid(format!(
                    "there is no case `{name}`; {}",
                    hint.unwrap_or(format!("they are in {CASES}"))
                ))
            })
        };
        match names {
            [] if self.all.is_empty() => Err(Failure::invalid(format!("there are no cases in {CASES}"))),
            [] => Ok(self.all.iter().collect()),
            names => names.iter().map(find).collect(),
        }
    }

    pub fn recording_bytes(&self, case: &Case) -> usize {
        self.files.get(&case.recording_path()).map_or(0, Vec::len)
    }

    pub fn recording(&self, case: &Case) -> Result<Recording> {
        let path = case.recording_path();
        let missing = || Failure::invalid(format!("there is no {path}; `wpdoctor eval --live --record` makes it"));
        let text = String::from_utf8_lossy(self.files.get(&path).ok_or_else(missing)?);
        match read_large_yaml(&text) {
            Ok(RecordingFile { format: RECORDING_FORMAT, recording, .. }) => Ok(recording),
            Ok(RecordingFile { format, .. }) => {
                Err(format!("this WPDoctor reads format {RECORDING_FORMAT}, not {format}"))
            }
            Err(reason) => Err(reason),
        }
        .map_err(|reason| Failure::invalid(format!("{path}: {reason}")))
    }
}

impl Case {
    /// With the names that a seed gave the site and the culprit, as the lab reports them.
    pub fn varied(&self, fault: &Value) -> Self {
        let (mut case, named) = (self.clone(), |field: &str| fault[field].as_str().map(str::to_owned));
        case.run.site = named("site").or(case.run.site);
        if let Some(subject) = named("subject") {
            case.expect.anomaly.iter_mut().for_each(|culprit| culprit.clone_from(&subject));
            case.expect.primary.iter_mut().for_each(|primary| primary.subject.clone_from(&subject));
        }
        if fault["remediable"] == false {
            case.expect.no_remedy();
        }
        case
    }

    pub fn save_recording(&self, folder: &Path, fault: Value, recording: Recording) -> Result<()> {
        let text = write_large_yaml(&RecordingFile { format: RECORDING_FORMAT, fault, recording });
        let text = text.map_err(|error| Failure::failed(format!("the recording can't be written: {error}")))?;
        files::write(folder, &Files::from([(self.recording_path(), text.into_bytes())]))
    }

    fn recording_path(&self) -> String {
        format!("{CASES}/{}{RECORDING}", self.name.replace('/', "-"))
    }
}
