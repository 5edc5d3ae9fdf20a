//! The data folder on a small tmpfs, which a test fills to the last byte.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;

use crate::background::eventually;
use crate::doctor::{Doctor, files_in};
use crate::flagged::Flagged;
use crate::server::answer;

struct SmallDisk(PathBuf);

impl SmallDisk {
    /// Takes the place of the data folder, with its files.
    fn under(doctor: &Doctor) -> Self {
        let disk = Self(doctor.path("data"));
        let files = Vec::from_iter(files_in(&disk.0).map(|file| (fs::read(&file).unwrap(), file)));
        assert!(
            Command::new("mount")
                .args(["-t", "tmpfs", "-o", "size=24m", "tmpfs"])
                .arg(&disk.0)
                .status()
                .unwrap()
                .success()
        );
        files.into_iter().for_each(|(bytes, file)| fs::write(file, bytes).unwrap());
        disk
    }

    fn fill(&self) {
        let mut filler = File::options().create(true).append(true).open(self.0.join("filler")).unwrap();
        std::io::copy(&mut std::io::repeat(0), &mut filler).unwrap_err();
    }

    fn clear(&self) {
        fs::remove_file(self.0.join("filler")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        Command::new("umount").arg("--lazy").arg(&self.0).status().unwrap();
    }
}

#[test]
#[ignore = "mounts a tmpfs"]
fn a_full_disk_starts_no_change_and_loses_nothing() {
    let flagged = Flagged::waiting();
    let (doctor, disk) = (&flagged.doctor, SmallDisk::under(&flagged.doctor));
    let before = doctor.list("audit");
    // The first time, WPDoctor frees its reserve. The second time there is none.
    for _ in 0..2 {
        disk.fill();
        doctor.run(1, &["approval", "approve", "AP-1"]).says("the disk that holds data is").says("full");
        assert!(flagged.check(1)["error"]["message"].as_str().unwrap().contains("full"));
    }
    assert_eq!(flagged.moves(), 0);
    disk.clear();
    assert_eq!(doctor.list("audit"), before);
    flagged.release();
    doctor.run(0, &["approval", "approve", "AP-1"]);
    flagged.assert_repaired_once();
}

#[test]
#[ignore = "mounts a tmpfs"]
fn a_change_under_way_finishes_on_the_reserve() {
    let flagged = Flagged::waiting();
    let disk = SmallDisk::under(&flagged.doctor);
    let mut command = flagged.doctor.start(&["approval", "approve", "AP-1"]);
    flagged.until_moving();
    disk.fill();
    flagged.release();
    command.ends_with(0);
    flagged.assert_repaired_once();
}

#[test]
#[ignore = "mounts a tmpfs"]
fn serve_outlasts_a_disk_with_no_reserve_left_and_then_finishes_its_change() {
    let flagged = Flagged::waiting();
    let disk = SmallDisk::under(&flagged.doctor);
    let server = flagged.doctor.serve(&[]);
    server.post(200, "/approvals/AP-1/approve", json!({}));
    flagged.until_moving();
    fs::remove_file(disk.0.join("reserve")).unwrap();
    disk.fill();
    flagged.release();
    server.process.until_it_says("is full");
    answer(503, server.anonymous("GET /health"));
    server.post(507, "/workplans", flagged.request());
    assert_eq!(server.get("/approvals/AP-1")["status"], "approved");

    disk.clear();
    eventually(|| (server.get("/workplans/WP-1")["workplan"]["status"] == "completed").then_some(()));
    flagged.assert_repaired_once();
}
