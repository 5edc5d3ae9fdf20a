//! A command that runs while a test goes on.

use std::fs;
use std::process::Child;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use crate::doctor::{Doctor, Printed};

/// Killed when dropped.
pub struct Background {
    child: Child,
    streams: [NamedTempFile; 2],
}

impl Doctor {
    pub fn start(&self, args: &[&str]) -> Background {
        let streams = [(); 2].map(|()| NamedTempFile::new().unwrap());
        let [stdout, stderr] = streams.each_ref().map(|file| file.reopen().unwrap());
        Background { child: self.command(args).stdout(stdout).stderr(stderr).spawn().unwrap(), streams }
    }
}

impl Background {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn printed(&self) -> Printed {
        let [stdout, stderr] = self.streams.each_ref().map(|file| fs::read_to_string(file).unwrap());
        Printed { stdout, stderr }
    }

    #[track_caller]
    pub fn until_it_says(&self, part: &str) {
        eventually(|| self.printed().stderr.contains(part).then_some(()));
    }

    #[track_caller]
    pub fn ends_with(&mut self, status: i32) -> Printed {
        let (ended, printed) = (eventually(|| self.child.try_wait().unwrap()), self.printed());
        assert_eq!(ended.code(), Some(status), "{}\n{}", printed.stderr, printed.stdout);
        printed
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// The limit is there only to end a test that is stuck.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}
