//! Takes the alerts of a monitor in, and starts the investigations that they call for.

use indexmap::{IndexMap, IndexSet};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use wpdoctor_core::{
    Alarm, Alert, Filter, ForIncident, HOST, Host, IncidentId, IncidentStatus, Message, Order, Origin, PlanStatus,
    Priority, SITE, Select, StoreError, Target, TaskStatus, some_of,
};
use wpdoctor_playbook::syntax::AlertRules;
use wpdoctor_playbook::{Bundle, Heard, Phrasebook};

use crate::ask::Mention;
use crate::{Engine, Error, Request, Result, Site};

/// So that a storm can't bury an incident's story. The rest are still listed as alerts.
const NARRATED: usize = 20;

#[derive(Default, Serialize, JsonSchema)]
pub struct Intake {
    pub accepted: usize,
    /// Those that name no known site or host.
    pub unmatched: usize,
    /// Those that they opened or joined.
    pub incidents: Vec<IncidentId>,
}

/// How an alarm's incident stands.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Over,
    Open,
    /// Its plan can't give way to another.
    Busy,
}

impl Engine {
    pub async fn take_alerts(&self, source: &str, payload: &Value) -> Result<Intake> {
        let bundle = self.bundle();
        let (heard, rules) = (bundle.read_alerts(source, payload)?, bundle.alert_rules()?);
        let (sites, hosts) = (self.sites().await?, self.store.hosts().await?);
        let (mut intake, mut by_host) = (Intake::default(), IndexMap::<_, Vec<_>>::new());
        let (mut places, mut operations) = (IndexMap::new(), IndexMap::new());
        for heard in heard {
            let target =
                places.entry(heard.about.clone()).or_insert_with(|| place(&heard.about, &sites, &hosts)).clone();
            let kind = target.as_ref().map(|target| target.kind.clone());
            let key = (heard.name.clone(), heard.operation.clone(), kind.clone());
            let operation = operations.entry(key).or_insert_with(|| operation_for(&bundle, &heard, &kind?)).clone();
            *if target.is_some() { &mut intake.accepted } else { &mut intake.unmatched } += 1;
            let Heard { name, about, summary, firing, .. } = heard;
            let (source, about, last_at) = (source.to_lowercase(), about.join(", "), self.clock.now());
            let host = target.as_ref().map_or(String::new(), |target| target.host.clone());
            let alert =
                Alert { source, name, about, target, summary, operation, firing, count: 0, last_at, is_due: false };
            by_host.entry(host).or_default().push(alert);
        }
        for (host, alerts) in by_host {
            let _lock = self.alarm_locks.take(vec![Target::host(&host)]).await;
            let mut alarm = self.store.alarm(&host).await?;
            let (before, standing) = (alarm.incident, self.standing(&mut alarm).await?);
            let begun = alerts
                .into_iter()
                .filter(|alert| alarm.hear(alert.clone(), standing == Standing::Over, rules.pacing()));
            let (begun, known) = (Vec::from_iter(begun), alarm.alerts.len());
            self.store.save_alarm(alarm.clone()).await?;
            let incident = self.raise(rules, alarm, standing).await?;
            if let (Some(incident), Some(first)) = (incident, begun.first())
                && (before != Some(incident) || known <= NARRATED)
            {
                self.store.steer(Order::Note(incident, told(&begun)), &format!("alert:{}", first.source)).await?;
            }
            intake.incidents.extend(incident);
        }
        Ok(intake)
    }

    /// Those that had to wait.
    pub(super) async fn raise_alarms(&self) -> Result<()> {
        let bundle = self.bundle();
        let Ok(rules) = bundle.alert_rules() else { return Ok(()) };
        for Alarm { host, .. } in self.store.alarms(true).await? {
            let _lock = self.alarm_locks.take(vec![Target::host(&host)]).await;
            let mut alarm = self.store.alarm(&host).await?;
            let standing = self.standing(&mut alarm).await?;
            self.raise(rules, alarm, standing).await?;
        }
        Ok(())
    }

    /// Gives the alarm's incident, as it is afterwards.
    async fn raise(&self, rules: &AlertRules, mut alarm: Alarm, standing: Standing) -> Result<Option<IncidentId>> {
        let raised = (standing != Standing::Busy)
            .then(|| alarm.raise(self.clock.now(), standing == Standing::Over, rules.pacing()));
        let Some((incident, alerts)) = raised.flatten() else { return Ok(alarm.incident) };
        let (operation, select) = self.investigation(rules, &alarm.host, &alerts);
        let request = Request::new(&operation, select, &format!("alert:{}", alerts[0].source));
        let request = Request { priority: Some(Priority::High), origin: Some(Origin::Alarm(alarm.clone())), ..request };
        match self.start_for(Some(incident), request).await {
            Ok(plan) => Ok(self.store.plan(plan).await?.incident),
            Err(Error::Invalid(reason) | Error::NotFound(reason) | Error::Refused(reason)) => {
                let (title, path) = ("An alert could not be investigated".into(), "/alerts".into());
                self.post(
                    None,
                    Some(Message { title, about: alarm.host.clone(), lines: vec![told(&alerts), reason], path }),
                )
                .await?;
                let incident = alarm.incident.filter(|_| incident != ForIncident::New);
                Ok(self.store.save_alarm(Alarm { incident, ..alarm }).await.map(|()| incident)?)
            }
            Err(passing) => Err(passing),
        }
    }

    /// One plan has one operation. That for a site follows its causes to the host too, so sites come first.
    fn investigation(&self, rules: &AlertRules, host: &str, alerts: &[Alert]) -> (String, Select) {
        let is_of_site = |alert: &&Alert| alert.target.as_ref().is_some_and(|target| target.kind == SITE);
        let of_sites = Vec::from_iter(alerts.iter().filter(is_of_site));
        let sites = IndexSet::<_>::from_iter(
            of_sites.iter().flat_map(|alert| &alert.target).map(|site| format!("{}@{host}", site.name)),
        );
        let (alerts, usual, select) = match sites.is_empty() {
            true => (Vec::from_iter(alerts), &rules.on_host, Select::Host(host.into())),
            false => (of_sites, &rules.on_site, Select::Sites(sites.into_iter().collect())),
        };
        let agreed =
            alerts[0].operation.as_ref().filter(|_| alerts.iter().all(|alert| alert.operation == alerts[0].operation));
        (agreed.unwrap_or(usual).clone(), select)
    }

    /// It lets go of an incident that retention has removed.
    async fn standing(&self, alarm: &mut Alarm) -> Result<Standing> {
        let Some(id) = alarm.incident else { return Ok(Standing::Over) };
        let incident = match self.store.incident(id).await {
            Err(StoreError::NotFound(_)) => {
                alarm.incident = None;
                return Ok(Standing::Over);
            }
            incident => incident?,
        };
        let blocked = Filter { plan: Some(incident.workplan), ..Filter::status(TaskStatus::Blocked) };
        Ok(match self.store.plan(incident.workplan).await?.status {
            PlanStatus::Running | PlanStatus::Paused => Standing::Busy,
            _ if self.store.task_count(blocked).await? > 0 => Standing::Busy,
            _ if IncidentStatus::UNRESOLVED.contains(&incident.status) => Standing::Open,
            _ => Standing::Over,
        })
    }
}

/// The first that is just one site, by its domain or path, or else just one host. Nothing is guessed.
fn place(about: &[String], sites: &[Site], hosts: &[Host]) -> Option<Target> {
    let mention = Mention::exact(&about.join(" "), sites, hosts);
    let first = || about.iter().find_map(|text| only(Mention::exact(text, sites, hosts), sites));
    only(mention, sites).or_else(first)
}

fn only(mention: Mention, sites: &[Site]) -> Option<Target> {
    match &mention.selects[..] {
        [Select::Host(name)] => Some(Target::host(name)),
        [site @ Select::Site { .. }] => {
            sites.iter().find(|known| known.id == site.to_string()).map(|known| known.target.clone())
        }
        _ => None,
    }
}

/// The one that it names, or else the one that the words of its name call for. It is never a change.
fn operation_for(bundle: &Bundle, Heard { name, operation, .. }: &Heard, kind: &str) -> Option<String> {
    let named = operation.as_ref().and_then(|name| bundle.operation(name).ok());
    let routes = || Phrasebook::new(bundle, name, Vec::from_iter((kind == HOST).then(|| HOST.into())), &[]).routes();
    let mut candidates =
        named.into_iter().chain(routes().into_iter().filter(|route| route.is_leading).map(|route| route.operation));
    let fitting =
        candidates.find(|operation| !operation.diagnose.is_empty() && (operation.target == kind || named.is_some()));
    fitting.map(|operation| operation.name.clone())
}

fn told(alerts: &[Alert]) -> String {
    let tell = |Alert { name, target, summary, .. }: &Alert| {
        let place = target.as_ref().map_or(String::new(), |target| format!(" on {target}"));
        format!("{name}{place}{}", if summary.is_empty() { String::new() } else { format!(" ({summary})") })
    };
    format!("Alert: {}.", some_of(Vec::from_iter(alerts.iter().map(tell)).iter().map(String::as_str)))
}
