//! Against real sshd, nginx, PHP-FPM and MariaDB. These need root, and run one at a time.

mod access;
mod alerts;
mod crashes;
mod faults;
mod guards;
mod outages;
mod owners;
mod reaching;
mod tutorial;

use std::fs::File;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

use crate::doctor::{Doctor, Login};

const LAB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../evals/lab/lab");
const INVESTIGATE: [&str; 4] = ["run", "investigate-502", "--site", "shop.test"];
/// How each secret that the lab plants begins.
const SECRET: &str = "LABSECRET";
/// The login that the setup script makes.
const ACCOUNT: &str = "wpdoctor";

/// Taken down when dropped, so also when a test fails.
struct Lab {
    name: String,
    described: Value,
}

impl Lab {
    fn up(name: &str) -> Self {
        let mut lab = Self { name: format!("cli-{name}"), described: Value::Null };
        lab.described = serde_json::from_str(&lab.call("up", &[])).unwrap();
        lab
    }

    fn added(name: &str, user: &str) -> (Self, Doctor) {
        let (lab, doctor) = (Self::up(name), Doctor::new());
        doctor.add_host(0, &lab.login(user));
        (lab, doctor)
    }

    /// With a dispatcher at this level.
    fn granted(name: &str, access: &str) -> (Self, Doctor) {
        let (lab, doctor) = (Self::up(name), Doctor::new());
        lab.grant(&doctor, access);
        doctor.add_host(0, &lab.login(ACCOUNT));
        (lab, doctor)
    }

    /// Runs the setup script as the host's root, and leaves it in `/run/setup`.
    fn grant(&self, doctor: &Doctor, access: &str) {
        let key = format!("{}.pub", self.login(ACCOUNT).key);
        let setup = ["host", "setup-script", "--access", access, "--user", ACCOUNT, "--public-key", &key];
        // Not through `run`, which would take the script for something that WPDoctor had seen on a host.
        let script = doctor.path("setup");
        assert!(doctor.command(&setup).stdout(File::create(&script).unwrap()).status().unwrap().success());
        let install = ["sh", "-ec", "cat >/run/setup; sh /run/setup"];
        succeeded(self.try_call("shell", &install, File::open(script).unwrap().into()));
    }

    fn login(&self, user: &str) -> Login {
        let field = |name: &str| self.described[name].as_str().unwrap().to_owned();
        Login {
            destination: format!("{user}@{}", field("address")),
            key: field("key"),
            fingerprint: field("fingerprint"),
        }
    }

    fn inject(&self, fault: &str) {
        self.call("fault", &[fault]);
    }

    /// The host's files, services and schemas, read from outside it.
    fn state(&self) -> String {
        self.call("state", &[])
    }

    fn root(&self, script: &str) -> String {
        self.call("shell", &["sh", "-ec", script]).trim().to_owned()
    }

    fn shop_status(&self) -> String {
        self.root("curl -s -o /dev/null -w '%{http_code}' -H 'Host: shop.test' http://127.0.0.1/")
    }

    fn call(&self, verb: &str, rest: &[&str]) -> String {
        succeeded(self.try_call(verb, rest, Stdio::null()))
    }

    fn try_call(&self, verb: &str, rest: &[&str], input: Stdio) -> Output {
        Command::new(LAB).args([verb, &self.name]).args(rest).stdin(input).output().unwrap()
    }

    #[track_caller]
    fn assert_unchanged_since(&self, before: &str) {
        let now = self.state();
        let differences: Vec<_> =
            now.lines().zip(before.lines()).filter(|(now, before)| now != before).take(5).collect();
        assert!(now == before, "{differences:#?}");
    }
}

fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "the lab failed: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

impl Drop for Lab {
    fn drop(&mut self) {
        Command::new(LAB).args(["down", &self.name]).output().ok();
    }
}
