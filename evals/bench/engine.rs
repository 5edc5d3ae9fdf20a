//! The engine on its real store, with hosts that answer at once. `evals/bench/estate` runs it.
//!
//! Usage: bench-engine FOLDER BUNDLE tasks COUNT
//!        bench-engine FOLDER BUNDLE replay HOSTS RECORDED_FOLDER [ADDRESS]

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::json;
use wpdoctor_core::{
    Access, Answer, Clock, Exit, Files, Filter, Output, Permit, Question, Receipt, Reply, Resource, SITE, Select,
    Target, Transport, TransportError,
};
use wpdoctor_playbook::{BUNDLE_FOLDERS, Bundle};
use wpdoctor_runtime::{Engine, Recording, Request};
use wpdoctor_store::{Opening, Sqlite};
use wpdoctor_web::{Settings, SignIn};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const HOSTS: usize = 30;
/// With its diagnosis, a site is then ten tasks.
const SKILLS: usize = 9;

/// Any number of hosts, which all answer as the one of a recording did, at its time. Without one, they print `{}`.
struct Copies {
    answers: HashMap<String, Reply>,
    began: (Timestamp, Instant),
}

impl Copies {
    fn of(recording: Option<&Recording>) -> Arc<Self> {
        let exchanges = recording.iter().flat_map(|recording| &recording.exchanges);
        let answers = exchanges.map(|exchange| (key(&exchange.question), exchange.reply.clone())).collect();
        Arc::new(Self {
            answers,
            began: (recording.map_or_else(Timestamp::now, |recording| recording.started_at), Instant::now()),
        })
    }
}

/// The arguments are left out, since they hold times.
fn key(Question { tool, target, .. }: &Question) -> String {
    format!("{tool} {} {}", target.kind, if target.key == target.host { "" } else { &target.key })
}

#[async_trait]
impl Transport for Copies {
    async fn log_in(&self, _: &Access) -> std::result::Result<(), TransportError> {
        Ok(())
    }

    async fn run(&self, _: &Access, permit: Permit) -> std::result::Result<Output, TransportError> {
        let nothing = Answer {
            exit: Exit::Status(u32::from(!self.answers.is_empty())),
            stdout: "{}".into(),
            stderr: "".into(),
            cut: false,
        };
        self.answers.get(&key(&permit.call().question)).cloned().unwrap_or(Reply::Answer(nothing)).into()
    }

    async fn recall(&self, _: &Access, _: Permit) -> std::result::Result<Receipt, TransportError> {
        Ok(Receipt::NeverStarted)
    }
}

#[async_trait]
impl Clock for Copies {
    fn now(&self) -> Timestamp {
        self.began.0
    }

    fn steady(&self) -> Duration {
        self.began.1.elapsed()
    }

    async fn sleep(&self, _: Duration) {}
}

#[tokio::main]
async fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (engine, operation, address) = match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [folder, bundle, "tasks", count] => (trivial(folder, files(bundle)?, count.parse()?).await?, "trivial", None),
        [folder, bundle, "replay", hosts, recorded, address @ ..] => (
            replaying(folder, files(bundle)?, hosts.parse()?, recorded).await?,
            "wordpress-health",
            address.first().copied(),
        ),
        _ => return Err("see the usage at the head of evals/bench/engine.rs".into()),
    };
    let (engine, (_open, closing)) = (Arc::new(engine), tokio::sync::watch::channel(false));
    if let Some(address) = address {
        let settings = Settings { sign_in: SignIn::Bypassed, public_url: None, invitation: None, is_replay: true };
        tokio::spawn(wpdoctor_web::serve(
            tokio::net::TcpListener::bind(address).await?,
            engine.clone(),
            settings,
            closing,
        ));
    }
    let began = Instant::now();
    let plan = engine.start(Request::new(operation, Select::All, "bench")).await?;
    engine.drive(plan).await?;
    let (seconds, report) = (began.elapsed().as_secs_f64(), engine.estate_report(plan).await?);
    let (status, (tasks, _)) = (report.workplan.status, engine.store().progress(plan, false).await?);
    println!("{}", json!({ "status": status, "tasks": tasks, "seconds": seconds, "report": report.headline() }));
    Ok(())
}

async fn trivial(folder: &str, mut files: Files, tasks: usize) -> Result<Engine> {
    let skills = Vec::from_iter((0..SKILLS).map(|number| format!("trivial-{number}")));
    let tool = json!({ "summary": "Read", "target": SITE, "risk": "R0", "params": { "name": "text" }, "returns": { "bad": "boolean?" } });
    let commands = json!({ "trivial": { "run": ["true", "{{ name }}"] } });
    let mut playbooks = vec![
        json!({ "tools": { "trivial": tool } }),
        json!({ "adapter": "trivial", "summary": "Nothing", "launchers": { "login": [{ "prefix": [] }] }, "commands": commands }),
        json!({ "operation": "trivial", "summary": "Check", "target": SITE, "risk": "R0", "diagnose": skills }),
    ];
    playbooks.extend(skills.iter().map(|name| {
        let (steps, finding) = (json!({ "read": { "use": "trivial", "with": { "name": name } } }), json!({ "severity": "warning", "when": "read.bad is defined", "say": "Bad" }));
        json!({ "skill": name, "summary": "Look", "role": "operator", "target": SITE, "steps": steps, "findings": { name: finding } })
    }));
    files.retain(|path, _| {
        ["confidence", "limits", "modes", "roles", "redaction"]
            .iter()
            .any(|name| path.starts_with(&format!("policies/{name}")))
    });
    playbooks.push(json!({ "policy": "onboarding", "new_host": [] }));
    for (mut playbook, number) in playbooks.into_iter().zip(0..) {
        playbook["format"] = 1.into();
        files.insert(format!("{number}.yaml"), playbook.to_string().into());
    }
    let engine = open(folder, files, Copies::of(None))?;
    let site = |number: usize| {
        let (host, name) = (format!("web{}", number % HOSTS), format!("s{number}.test"));
        Resource::new(Target { host, kind: SITE.into(), key: name.clone(), name }, None)
    };
    add_hosts(&engine, HOSTS).await?;
    engine.store().save_resources((0..tasks / (SKILLS + 1)).map(site).collect()).await?;
    Ok(engine)
}

/// The copies are of the first host of the last plan in the other folder.
async fn replaying(folder: &str, files: Files, hosts: usize, recorded: &str) -> Result<Engine> {
    let source = open(recorded, files.clone(), Copies::of(None))?;
    let plan = source.store().plans(Filter::default().newest(1)).await?.pop().ok_or("nothing was recorded")?;
    let mut recording = source.recording(plan.id).await?;
    let first = recording.inventory.first().ok_or("nothing was known")?.target.host.clone();
    recording.inventory.retain(|known| known.target.host == first);
    recording.exchanges.retain(|exchange| exchange.question.target.host == first);
    drop(source);
    let engine = open(folder, files, Copies::of(Some(&recording)))?;
    for host in add_hosts(&engine, hosts).await? {
        let copy = |known: &Resource| {
            let target = if known.target == Target::host(&first) {
                Target::host(&host)
            } else {
                Target { host: host.clone(), ..known.target.clone() }
            };
            Resource { target, ..known.clone() }
        };
        engine.store().save_resources(recording.inventory.iter().map(copy).collect()).await?;
    }
    Ok(engine)
}

async fn add_hosts(engine: &Engine, count: usize) -> Result<Vec<String>> {
    let names = Vec::from_iter((0..count).map(|number| format!("web{number}")));
    for name in &names {
        engine.add_host(name, Access::new("bench", "host.invalid", None), true, "bench").await?;
    }
    Ok(names)
}

fn open(folder: &str, files: Files, hosts: Arc<Copies>) -> Result<Engine> {
    std::fs::create_dir_all(folder)?;
    let store = Sqlite::open(Path::new(folder), hosts.clone(), Opening::Briefly)?;
    Ok(Engine::new(Arc::new(store), hosts.clone(), hosts, Bundle::load(files)?.into()))
}

fn files(bundle: &str) -> Result<Files> {
    let found =
        BUNDLE_FOLDERS.iter().flat_map(|folder| walkdir::WalkDir::new(Path::new(bundle).join(folder))).flatten();
    let read = |file: walkdir::DirEntry| {
        Ok((file.path().strip_prefix(bundle)?.display().to_string(), std::fs::read(file.path())?))
    };
    found.filter(|file| file.file_type().is_file()).map(read).collect()
}
