//! Runs `wpdoctor`, each time as a new process, with a home and a data folder of its own.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

pub struct Doctor {
    home: TempDir,
    uses_own_bundle: bool,
    pub env: Vec<(&'static str, String)>,
    printed: RefCell<String>,
}

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

/// What `host add` needs.
#[derive(Clone)]
pub struct Login {
    pub destination: String,
    pub key: String,
    pub fingerprint: String,
}

impl Doctor {
    pub fn new() -> Self {
        Self { home: TempDir::new().unwrap(), uses_own_bundle: false, env: Vec::new(), printed: RefCell::default() }
    }

    /// With the default bundle written out to `bundle/`, and the files of `extension/` added to it.
    pub fn extended() -> Self {
        let doctor = Self::new();
        doctor.run(0, &["bundle", "export", "bundle"]);
        let extension = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/extension"));
        for file in files_in(extension) {
            let path = Path::new("bundle").join(file.strip_prefix(extension).unwrap());
            doctor.write(path, &fs::read_to_string(file).unwrap());
        }
        Self { uses_own_bundle: true, ..doctor }
    }

    pub fn path(&self, within_home: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(within_home)
    }

    pub fn write(&self, path: impl AsRef<Path>, text: &str) {
        fs::create_dir_all(self.path(&path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn edit(&self, path: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.path(path)).unwrap();
        assert!(text.contains(from), "{path} has no {from}");
        self.write(path, &text.replacen(from, to, 1));
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wpdoctor"));
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("TZ", "UTC");
        command.env("HOME", self.home.path()).env("TMPDIR", self.home.path());
        command.env("WPDOCTOR_DATA_DIR", "data").envs(self.env.clone()).current_dir(&self.home).stdin(Stdio::null());
        command.args(self.uses_own_bundle.then_some("--bundle=bundle")).args(args);
        command
    }

    /// Asserts the exit status.
    #[track_caller]
    pub fn run(&self, status: i32, args: &[&str]) -> Printed {
        let output = self.command(args).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "wpdoctor {args:?}\n{stderr}\n{stdout}");
        self.printed.borrow_mut().extend([&*stdout, &*stderr]);
        Printed { stdout, stderr }
    }

    #[track_caller]
    pub fn json(&self, status: i32, args: &[&str]) -> Value {
        serde_json::from_str(&self.run(status, &[args, &["--json"]].concat()).stdout).unwrap()
    }

    #[track_caller]
    pub fn list(&self, noun: &str) -> Vec<Value> {
        serde_json::from_value(self.json(0, &[noun, "list"])).unwrap()
    }

    #[track_caller]
    pub fn add_host(&self, status: i32, Login { destination, key, fingerprint }: &Login) -> Printed {
        self.run(status, &["host", "add", "web1", destination, "--key", key, "--fingerprint", fingerprint])
    }

    /// Whether the text is in anything that was printed, or anywhere in the data folder.
    pub fn has_seen(&self, text: &str) -> bool {
        let holds_it = |file| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(text);
        self.printed.borrow().contains(text) || files_in(&self.path("data")).any(holds_it)
    }
}

impl Printed {
    #[track_caller]
    pub fn says(&self, part: &str) -> &Self {
        assert!(
            self.stdout.contains(part) || self.stderr.contains(part),
            "no {part:?} in\n{}\n{}",
            self.stderr,
            self.stdout
        );
        self
    }

    /// The indented lines that follow a heading on standard output.
    pub fn commands_under(&self, heading: &str) -> String {
        let lines = self.stdout.lines().skip_while(|line| !line.contains(heading)).skip(1);
        lines.map_while(|line| line.strip_prefix("    ")).collect::<Vec<_>>().join("\n")
    }
}

pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file())
}
