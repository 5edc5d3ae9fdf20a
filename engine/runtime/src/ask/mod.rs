//! Turns a complaint into a plan, or into a question. It starts only what reads.

mod places;
mod times;

use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value, json};
use wpdoctor_core::{HOST, PlanId, Risk, Select};
use wpdoctor_playbook::syntax::Operation;
use wpdoctor_playbook::{Bundle, PAGE, Phrasebook, Route};

pub(crate) use self::places::Mention;
use crate::{Engine, Error, Request, Result};

const MAX_CHARACTERS: usize = 8000;
/// How much of a complaint its plan keeps.
const KEPT: usize = 500;
const MAX_CHOICES: usize = 8;

pub struct Complaint {
    pub text: String,
    /// That of the times in it.
    pub zone: TimeZone,
    pub by: String,
    /// It only says what it would start.
    pub dry_run: bool,
    pub needs_approval: bool,
}

/// It has either `understood`, or a `question`.
#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Response {
    pub understood: Option<Choice>,
    pub question: Option<String>,
    /// The likeliest first.
    pub choices: Vec<Choice>,
    #[serde(skip)]
    pub started: Option<PlanId>,
}

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Choice {
    pub operation: String,
    pub summary: String,
    pub risk: Risk,
    pub select: Select,
    /// The same, in words.
    pub place: String,
    pub set: Map<String, Value>,
    /// The parameters that it still needs.
    pub missing: Vec<String>,
    /// The model that chose the operation, if no phrase did.
    pub model: Option<String>,
}

impl Engine {
    pub async fn ask(&self, complaint: Complaint) -> Result<Response> {
        if complaint.text.chars().count() > MAX_CHARACTERS {
            return Err(Error::Invalid(format!("a complaint has at most {MAX_CHARACTERS} characters")));
        }
        // With no hosts, this says how to add one, which helps more than any question.
        self.select(&Select::All).await?;
        let bundle = self.fresh_bundle().await?;
        let asked = String::from_iter(bundle.redact_typed(complaint.text.trim()).chars().take(KEPT));
        let mut response = self.understand(&bundle, &complaint, &asked).await?;
        if let Some(Choice { operation, select, set, model, .. }) = response.understood.clone()
            && !complaint.dry_run
        {
            let (needs_approval, request) =
                (complaint.needs_approval || model.is_some(), Request::new(&operation, select, &complaint.by));
            response.started =
                Some(self.start(Request { inputs: set, asked: Some(asked), needs_approval, ..request }).await?);
        }
        Ok(response)
    }

    async fn understand(&self, bundle: &Bundle, complaint: &Complaint, asked: &str) -> Result<Response> {
        let mention = self.mention(bundle, &complaint.text).await?;
        let implied = Vec::from_iter(mention.is_host().then(|| HOST.into()));
        let software = self.software().await?;
        let phrasebook = Phrasebook::new(bundle, &mention.rest, implied, &software);
        let (mut routes, mut model) = (phrasebook.routes(), None);
        let general = bundle.any_symptom.as_ref().map(|name| &bundle.operations[name]);
        let route = |operation| Route { operation, inputs: Map::new(), is_leading: true };
        let is_placed = !mention.selects.is_empty();
        if routes.is_empty() && is_placed && mention.is_exact && bundle.telling_words(&mention.rest).is_empty() {
            routes.extend(general.map(route));
        } else if routes.is_empty() && is_placed {
            routes.extend(self.route_by_model(bundle, asked).await?.map(route));
            model = self.model.as_ref().filter(|_| !routes.is_empty()).map(|model| model.name().to_owned());
        }
        let selects = match &mention.selects[..] {
            [] if phrasebook.means_everything() && mention.stranger.is_none() => vec![Select::All],
            [] => {
                let implicated =
                    Vec::from_iter(phrasebook.implicated(&routes, &software).into_iter().map(Select::site));
                if implicated.is_empty() || mention.stranger.is_some() { mention.guesses.clone() } else { implicated }
            }
            named => named.into(),
        };
        let doubt = doubt(&routes, &mention, &selects);
        if routes.is_empty() && is_placed {
            routes.extend(general.map(route));
        }

        let mut circumstances =
            times::read(&complaint.text, &self.clock.now().to_zoned_datetime(complaint.zone.clone()), bundle);
        circumstances.extend(mention.page.map(|page| (PAGE.into(), page.into())));
        // Where the place is in doubt, the choices are of places.
        routes.truncate(if selects.len() > 1 { 1 } else { MAX_CHOICES / 2 });
        let pairs = routes.iter().flat_map(|route| selects.iter().map(move |select| (route, select)));
        let choice =
            |(route, select)| Choice { model: model.clone(), ..Choice::new(bundle, route, select, &circumstances) };
        let choices = Vec::from_iter(pairs.take(MAX_CHOICES).map(choice));
        Ok(match doubt {
            Some(question) => Response { question: Some(question), choices, ..Response::default() },
            None => Response { understood: choices.into_iter().next(), ..Response::default() },
        })
    }

    /// It is offered no change, and has no say in the target.
    async fn route_by_model<'b>(&self, bundle: &'b Bundle, asked: &str) -> Result<Option<&'b Operation>> {
        let Some(rules) = &bundle.model else { return Ok(None) };
        let is_fit = |operation: &&Operation| !operation.diagnose.is_empty() && required(operation).next().is_none();
        let offered = Vec::from_iter(bundle.operations.values().filter(is_fit));
        let menu = String::from_iter(offered.iter().map(|each| format!("\n{}: {}", each.name, each.summary)));
        let names = Vec::from_iter(offered.iter().map(|each| each.name.as_str()).chain(["none"]));
        let fields = json!({ "operation": { "type": "string", "enum": names } });
        let Some(consulted) = self.consult(rules, format!("{}\n{menu}", rules.routing), asked, None, fields).await?
        else {
            return Ok(None);
        };
        self.store.audit(consulted.act).await?;
        Ok(offered
            .into_iter()
            .find(|each| consulted.answer.as_ref().is_ok_and(|answer| answer["operation"] == each.name)))
    }
}

/// The question to put, unless there is just one thing to do.
fn doubt(routes: &[Route], mention: &Mention, selects: &[Select]) -> Option<String> {
    // Those that are alike share their first checks and all of their causes, so either would do.
    let family = |route: &Route| route.operation.like.clone().unwrap_or(route.operation.name.clone());
    let is_rival = |other: &Route| other.is_leading && family(other) != family(&routes[0]);
    Some(match (routes.first(), &mention.stranger, selects) {
        (_, Some(stranger), _) if mention.selects.is_empty() => {
            format!("No site is known as {stranger}. Which do you mean?")
        }
        (None, ..) if mention.selects.is_empty() => "What is wrong, and with which site or host?".into(),
        (None, ..) => "What is wrong there?".into(),
        (_, _, [] | [_, _, ..]) => "Which site or host do you mean?".into(),
        (Some(first), ..) if first.operation.change.is_some() => "That asks for a change. Is this the one?".into(),
        _ if routes.iter().any(is_rival) => "Which of these comes closest?".into(),
        _ => return None,
    })
}

fn required(operation: &Operation) -> impl Iterator<Item = &String> {
    operation.params.iter().filter(|(_, param)| param.is_required()).map(|(name, _)| name)
}

impl Choice {
    fn new(
        bundle: &Bundle,
        Route { operation, inputs, .. }: &Route,
        select: &Select,
        circumstances: &Map<String, Value>,
    ) -> Self {
        let is_taken = |(name, value): &(String, Value)| {
            let input = Map::from_iter([(name.clone(), value.clone())]);
            !operation.diagnose.is_empty()
                && bundle.check_input(operation, name, value).is_ok()
                && crate::requests::refuse_secrets(bundle, &input).is_ok()
        };
        let set = Map::from_iter(inputs.clone().into_iter().chain(circumstances.clone().into_iter().filter(is_taken)));
        Self {
            operation: operation.name.clone(),
            summary: operation.summary.clone(),
            risk: operation.risk,
            select: select.clone(),
            place: select.to_string(),
            missing: required(operation).filter(|name| !set.contains_key(*name)).cloned().collect(),
            set,
            model: None,
        }
    }
}
