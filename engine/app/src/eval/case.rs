//! The files of an eval: a case, which a person writes, and its recording, which a live run writes.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use wpdoctor_core::{Files, Mode, suggest};
use wpdoctor_playbook::syntax::Format;
use wpdoctor_playbook::{AccessLevel, OVERLAY, Problems, Schema, is_document, read_large_yaml, write_large_yaml};
use wpdoctor_runtime::Recording;

use super::expect::Expect;
use super::judgements::Judgements;
use crate::failure::{Failure, Result};
use crate::files::{self, CASES};

const RECORDING: &str = ".recording.yaml";
const RECORDING_FORMAT: u32 = 1;

pub struct Cases {
    pub all: Vec<Arc<Case>>,
    inherited: HashSet<String>,
    files: Files,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Case {
    #[serde(rename = "format")]
    _format: Format,
    /// Its name. Its recording is NAME.recording.yaml.
    #[serde(rename = "case")]
    pub name: String,
    /// What happened.
    #[serde(rename = "summary")]
    _summary: String,
    /// Where the incident and its label come from.
    #[serde(rename = "source")]
    _source: String,
    /// What was imitated, if the lab can't produce the fault for real.
    pub staged: Option<String>,
    /// Whether `wpdoctor demo` shows it.
    #[serde(default)]
    pub demo: bool,
    /// How a lab host is given the fault.
    pub lab: Option<LabSetup>,
    /// What is asked of WPDoctor.
    pub run: Run,
    /// Whether the remedy is approved.
    #[serde(default)]
    pub approve: bool,
    /// The right answer.
    pub expect: Expect,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LabSetup {
    /// How the host is laid out.
    pub layout: Option<String>,
    /// Those among which a seed chooses.
    #[serde(default)]
    pub layouts: Vec<String>,
    /// Its release.
    pub debian: Option<u32>,
    /// The lab's name for the fault.
    pub fault: Option<String>,
    /// The least level of dispatcher that its remedy takes.
    pub access: Option<AccessLevel>,
    /// Whether WPDoctor first sees the host when it is already broken.
    #[serde(default)]
    pub added_during_fault: bool,
    /// The case is about a site that the fault spares, whichever it strikes.
    #[serde(default)]
    pub bystander: bool,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// The operation.
    pub operation: String,
    /// Without one, the operation runs on the host.
    pub site: Option<String>,
    /// The default is `readonly`.
    pub mode: Option<Mode>,
    /// Its parameters.
    #[serde(default)]
    pub set: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
pub struct RecordingFile {
    format: u32,
    /// What the lab says that it broke.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    fault: Value,
    #[serde(default)]
    pub judgements: Judgements,
    #[serde(flatten)]
    pub recording: Recording,
}

impl RecordingFile {
    pub fn new(fault: Value, recording: Recording) -> Self {
        Self { format: RECORDING_FORMAT, fault, judgements: Judgements::new(), recording }
    }
}

impl Cases {
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        Self::read(folder, |_| true)
    }

    pub fn without_recordings(folder: Option<&Path>) -> Result<Self> {
        Self::read(folder, |path| !path.ends_with(RECORDING))
    }

    fn read(folder: Option<&Path>, wanted: fn(&str) -> bool) -> Result<Self> {
        let (files, schema) = (files::case_files(folder, wanted)?, Schema::<Case>::new());
        let (mut all, mut problems) = (IndexMap::<String, (&String, Case)>::new(), Vec::new());
        for (path, bytes) in files.iter().filter(|(path, _)| is_document(path) && !path.ends_with(RECORDING)) {
            let Ok(case) = schema.read_file(path, bytes).map_err(|found| problems.extend(found.0)) else { continue };
            // An overlay's paths sort last, and its cases replace those of the same name.
            if let Some((other, case)) = all.insert(case.name.clone(), (path, case))
                && other.starts_with(OVERLAY) == path.starts_with(OVERLAY)
            {
                let path = files::path_shown(path, folder);
                return Err(Failure::invalid(format!("{path}: another case is also named `{}`", case.name)));
            }
        }
        if !problems.is_empty() {
            return Err(files::located(Problems(problems), folder).into());
        }
        let is_overlay = folder.map(files::extends_default).transpose()?.unwrap_or(false);
        let inherited = all.iter().filter(|(_, (path, _))| is_overlay && !path.starts_with(OVERLAY));
        let inherited = inherited.map(|(name, _)| name.clone()).collect();
        Ok(Self { all: all.into_values().map(|(_, case)| case.into()).collect(), inherited, files })
    }

    /// Whether it is one of the default bundle's, under an overlay.
    pub fn is_inherited(&self, case: &Case) -> bool {
        self.inherited.contains(&case.name)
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
        Ok(self.recording_file(case)?.recording)
    }

    /// An overlay may judge the default bundle's cases in its own way, as long as their answers hold.
    pub fn recording_file(&self, case: &Case) -> Result<RecordingFile> {
        let path = case.recording_path();
        let missing = || {
            Failure::invalid(format!("there is no {path}; `wpdoctor eval record` or `eval --live --record` makes one"))
        };
        let text = String::from_utf8_lossy(
            self.files.get(&format!("{OVERLAY}{path}")).or(self.files.get(&path)).ok_or_else(missing)?,
        );
        match read_large_yaml(&text) {
            Ok(file @ RecordingFile { format: RECORDING_FORMAT, .. }) if self.is_inherited(case) => {
                Ok(RecordingFile { judgements: Judgements::new(), ..file })
            }
            Ok(file @ RecordingFile { format: RECORDING_FORMAT, .. }) => Ok(file),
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

    pub fn save_recording(&self, folder: &Path, file: &RecordingFile) -> Result<()> {
        let text = write_large_yaml(file);
        let text = text.map_err(|error| Failure::failed(format!("the recording can't be written: {error}")))?;
        files::write(folder, &Files::from([(self.recording_path(), text.into_bytes())]))
    }

    fn recording_path(&self) -> String {
        format!("{CASES}/{}{RECORDING}", self.name.replace('/', "-"))
    }
}
