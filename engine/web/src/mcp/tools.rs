//! An agent's tools: one for each of the bundle's operations, and a few that look things up.

use std::time::Duration;

use jiff::tz::TimeZone;
use rmcp::model::{Tool, ToolAnnotations};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use wpdoctor_core::{EvidenceId, Filter, PlanId, Select, UserRole};
use wpdoctor_runtime::{Bundle, Complaint, OperationEntry, Request, catalogue};

use super::Agent;
use crate::input::schema;
use crate::problem::{Problem, Result};

/// Clients commonly give up after a minute.
const PATIENCE: Duration = Duration::from_secs(45);
const LATEST_INCIDENTS: usize = 50;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Words {
    text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ById<T> {
    id: T,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Nothing {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    site: Option<String>,
    host: Option<String>,
    #[serde(default)]
    all: bool,
    #[serde(default)]
    set: Map<String, Value>,
}

pub(super) fn all(bundle: &Bundle) -> Vec<Tool> {
    let own = [
        ("ask", "Investigate a complaint, a URL or an error message. Times are taken as UTC.", schema::<Words>()),
        ("list_sites", "List the sites, each with its host.", schema::<Nothing>()),
        ("list_incidents", "List the latest incidents.", schema::<Nothing>()),
        (
            "get_workplan",
            "Give a plan's results. Call it again for as long as its status is running.",
            schema::<ById<PlanId>>(),
        ),
        ("get_evidence", "Give the redacted output that a finding cites.", schema::<ById<EvidenceId>>()),
        ("search_memory", "Find what is remembered of the estate. A memory is no evidence.", schema::<Words>()),
    ];
    let own = own.map(|(name, description, schema)| tool(name, description.into(), schema, true));
    let is_offered = |entry: &OperationEntry| {
        bundle.intent(&bundle.operations[&entry.name]).least_role() < UserRole::Admin
            && own.iter().all(|tool| tool.name != entry.name)
    };
    let operations = Vec::from_iter(catalogue(bundle).into_iter().filter(is_offered).map(operation));
    own.into_iter().chain(operations).collect()
}

fn operation(OperationEntry { name, summary, risk, params, tunables, .. }: OperationEntry) -> Tool {
    let required = Vec::from_iter(params.iter().filter(|param| param.required).map(|param| param.name.clone()));
    // Thresholds can be set too, but there are hundreds.
    let circumstances =
        tunables.into_iter().filter(|param| wpdoctor_runtime::CIRCUMSTANCES.contains(&param.name.as_str()));
    let settings = Map::from_iter(params.into_iter().chain(circumstances).map(|mut param| {
        param.summary.into_iter().for_each(|summary| param.schema["description"] = summary.into());
        (param.name, param.schema)
    }));
    let mut schema = json!({ "type": "object", "properties": {
        "site": { "type": "string", "description": "A site's domain" },
        "host": { "type": "string", "description": "A host's name" },
        "all": { "type": "boolean", "description": "Every host, in place of a site or a host" },
    } });
    if !required.is_empty() {
        schema["required"] = json!(["set"]);
    }
    if !settings.is_empty() {
        schema["properties"]["set"] = json!({ "type": "object", "properties": settings, "required": required });
    }
    let description = if risk.changes() {
        format!("Propose this change ({risk}), for a person to approve: {summary}.")
    } else {
        format!("{summary}.")
    };
    tool(&name, description, schema, !risk.changes())
}

fn tool(name: &str, description: String, schema: Value, only_reads: bool) -> Tool {
    let hints = ToolAnnotations::new().read_only(only_reads).destructive(false);
    Tool::new(name.to_owned(), description, schema.as_object().cloned().unwrap_or_default()).annotate(hints)
}

impl Agent {
    pub(super) async fn call(&self, tool: &str, arguments: Value) -> Result<Value> {
        let (engine, store) = (&self.engine, self.engine.store());
        Ok(match tool {
            "ask" => {
                let (text, by) = (read::<Words>(arguments)?.text, self.actor.clone());
                let response = engine
                    .ask(Complaint { text, zone: TimeZone::UTC, by, dry_run: false, needs_approval: true })
                    .await?;
                match response.started {
                    Some(plan) => self.results(plan).await?,
                    None => json!(response),
                }
            }
            "list_sites" => json!({ "sites": engine.sites().await? }),
            "list_incidents" => {
                json!({ "incidents": store.incidents(Filter::default().newest(LATEST_INCIDENTS)).await? })
            }
            "get_workplan" => self.results(read::<ById<PlanId>>(arguments)?.id).await?,
            "get_evidence" => json!(store.evidence(read::<ById<EvidenceId>>(arguments)?.id).await?),
            "search_memory" => json!({ "memories": engine.search_memory(&read::<Words>(arguments)?.text).await? }),
            operation => {
                let Run { site, host, all, set } = read(arguments)?;
                let select = Select::of(site, host);
                if all != (select == Select::All) {
                    return Err(Problem::invalid("give either `site` or `host`, or else `all: true`"));
                }
                let request =
                    Request { inputs: set, needs_approval: true, ..Request::new(operation, select, &self.actor) };
                self.results(engine.start(request).await?).await?
            }
        })
    }

    /// The plan's report, without the parts that would only fill an agent's context.
    async fn results(&self, plan: PlanId) -> Result<Value> {
        if self.engine.store().plan(plan).await?.spec.created_by == self.actor {
            self.wanted.iter().for_each(|wanted| _ = wanted.send(plan));
        }
        tokio::time::timeout(PATIENCE, self.engine.settled(plan)).await.ok();
        let mut report = json!(self.engine.report(plan).await?);
        report
            .as_object_mut()
            .into_iter()
            .for_each(|parts| parts.retain(|name, _| !["tasks", "diagnoses"].contains(&name.as_str())));
        Ok(report)
    }
}

fn read<T: DeserializeOwned>(arguments: Value) -> Result<T> {
    serde_json::from_value(arguments).map_err(|error| Problem::invalid(error.to_string()))
}
