//! Packing and signing, and all that an install must refuse.

use std::fs;
use std::process::Command;

use super::{SKILL, texts};
use crate::doctor::Doctor;

impl Doctor {
    /// With the system's own tar, gzip and ssh-keygen.
    #[track_caller]
    fn shell(&self, script: &str) {
        let output = Command::new("sh").args(["-ec", script]).current_dir(self.path("")).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    }

    /// Whose pack `good.tar.gz` is trusted, pinned, and unpacked in `x/`.
    fn with_signed_pin() -> Self {
        let doctor = Self::with_overlay();
        doctor.new_key("author", &["-t", "ed25519"]);
        doctor.run(0, &["bundle", "pack", "flags", "--key", "author", "-o", "good.tar.gz"]);
        doctor.run(0, &["bundle", "trust", "author.pub"]);
        doctor.run(0, &["bundle", "install", "good.tar.gz"]).says("signed by author");
        doctor.run(0, &["bundle", "pin", "flags@0.1.0"]);
        doctor.shell("mkdir x; tar -xzf good.tar.gz -C x");
        doctor
    }
}

#[test]
fn the_same_files_give_the_same_pack_and_openssh_accepts_its_signature() {
    let doctor = Doctor::with_overlay();
    for kind in ["ed25519", "ecdsa", "rsa"] {
        doctor.new_key(kind, &["-t", kind]);
        doctor.run(0, &["bundle", "pack", "flags", "--key", kind, "-o", "first"]);
        doctor.shell("rm -rf copy; cp -r flags copy; chmod -R g+w copy; touch -d 2001-02-03 copy/bundle.yaml copy/skills/x.yaml~");
        doctor.run(0, &["bundle", "pack", "copy", "--key", kind, "-o", "second"]);
        assert!(fs::read(doctor.path("first")).unwrap() == fs::read(doctor.path("second")).unwrap(), "{kind}");
        doctor.shell(&format!(
            "tar -xzf first pack.json pack.json.sig; echo \"author $(cat {kind}.pub)\" >signers
             ssh-keygen -Y verify -f signers -I author -n wpdoctor-bundle -s pack.json.sig <pack.json"
        ));
    }
}

#[test]
fn a_pack_can_be_signed_by_openssh_and_a_locked_key_needs_its_passphrase() {
    let mut doctor = Doctor::with_signed_pin();
    doctor.shell("rm x/pack.json.sig; ssh-keygen -q -Y sign -f author -n wpdoctor-bundle x/pack.json; tar -czf own.tar.gz -C x .");
    doctor.run(0, &["bundle", "install", "own.tar.gz"]);

    doctor.shell("ssh-keygen -q -p -a 1 -N 'open sesame' -f author");
    doctor.run(2, &["bundle", "pack", "flags", "--key", "author"]).says("protected by a passphrase");
    doctor.env.push(("PHRASE", "open sesame".into()));
    doctor.run(0, &["bundle", "pack", "flags", "--key", "author", "--passphrase", "env:PHRASE"]);
    doctor.run(2, &["bundle", "trust", "author"]).says("this is a private key");
}

#[test]
fn a_bad_pack_is_refused_with_its_reason_and_the_pin_stays() {
    let doctor = Doctor::with_signed_pin();
    doctor.new_key("stranger", &["-t", "ed25519"]);
    let sign = |key: &str, purpose: &str| {
        format!("rm y/pack.json.sig; ssh-keygen -q -Y sign -f {key} -n {purpose} y/pack.json")
    };
    let relabel = |edit: &str| format!("sed -i '{edit}' y/pack.json; {}", sign("author", "wpdoctor-bundle"));
    let spoilt = [
        ("echo id >>y/adapters/flags/find.sh".into(), "do not match its digest"),
        ("touch y/adapters/more.sh".into(), "do not match its digest"),
        ("sed -i s/0.1.0/0.1.1/ y/pack.json; sed -i s/=0.1.1/=0.1.0/ y/pack.json".into(), "signature does not match"),
        (sign("author", "git"), "signature does not match"),
        ("rm y/pack.json.sig".into(), "it is unsigned"),
        (sign("stranger", "wpdoctor-bundle"), "which is not trusted"),
        (relabel("s/>=0.1.0/>=99.0.0/"), "needs WPDoctor >=99.0.0"),
        (relabel("s/\"format\": 1/\"format\": 2/"), "a later WPDoctor"),
        ("ln -s /etc/passwd y/adapters/link".into(), "is a link"),
        ("truncate -s 129M y/zeros".into(), "expands past the limit"),
        ("rm y/pack.json".into(), "no pack of a bundle"),
    ];
    let spoilt = spoilt.map(|(edit, reason)| (format!("{edit}; tar -cf - -C y . | gzip -1 >bad"), reason));
    let crafted = [
        ("tar -czPf bad -C y --transform 's,^./overlay,../../overlay,' .", "leads out"),
        ("tar -czPf bad -C y --transform 's,^./overlay,/overlay,' .", "leads out"),
        ("tar -czf bad --hard-dereference -C y . pack.json", "twice"),
        ("head -c 20000 good.tar.gz >bad", "is damaged"),
        ("echo 'format: 1' >bad", "is damaged"),
    ];
    for (make, reason) in spoilt.into_iter().chain(crafted.map(|(make, reason)| (make.into(), reason))) {
        doctor.shell(&format!("rm -rf y bad; cp -r x y; {make}"));
        doctor.run(1, &["bundle", "install", "bad"]).says(reason);
        if reason != "it is unsigned" {
            doctor.run(1, &["bundle", "install", "bad", "--unsigned"]).says(reason);
        }
    }
    assert_eq!((doctor.list("bundle").len(), doctor.pinned().unwrap()), (1, "0.1.0".into()));
    assert!(texts(&doctor.list("audit").into(), "action").contains(&"bundle_refused"));
}

#[test]
fn a_folder_that_would_not_end_or_is_too_new_is_refused_and_the_pin_stays() {
    let doctor = Doctor::with_signed_pin();
    doctor.run(1, &["bundle", "install", "flags"]).says("--unsigned");
    let laughs: String = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    for (path, text, reason) in [
        ("skills/x.yaml", format!("a0: &a0 x\n{laughs}"), "error[limit]"),
        ("skills/x.yaml", format!("a: {}", "[".repeat(100_000)), "error[limit]"),
        (
            "adapters/linux-load/commit-memory.rhai",
            "let n = 0;\nloop { n += 1; }".into(),
            "`loop` could run without end",
        ),
        ("adapters/linux-load/commit-memory.rhai", "while true {}".into(), "`while` could run without end"),
        (
            "bundle.yaml",
            "{ format: 1, bundle: a, version: 2, extends: default, engine: '>=9', novel: 1 }".into(),
            "error[too-new]",
        ),
        ("skills/x.yaml", "{ format: 2, skill: x }".into(), "error[too-new]"),
    ] {
        doctor.shell("rm -rf y; cp -r flags y");
        doctor.write(format!("y/{path}"), &text);
        doctor.run(2, &["bundle", "install", "y", "--unsigned"]).says(reason);
    }
    doctor.edit(SKILL, "A flag says", "It says");
    doctor.run(1, &["bundle", "install", "flags", "--unsigned"]).says("raise the version");
    assert_eq!((doctor.list("bundle").len(), doctor.pinned().unwrap()), (1, "0.1.0".into()));
}

#[test]
fn the_work_of_a_key_that_is_no_longer_trusted_cannot_come_back() {
    let doctor = Doctor::with_signed_pin();
    doctor.run(0, &["bundle", "distrust", "author"]).says("stays in force");
    doctor.run(0, &["bundle", "pin", "built-in"]);
    doctor.run(1, &["bundle", "rollback"]).says("no longer trusted");
    doctor.run(1, &["bundle", "pin", "flags"]).says("no longer trusted");
    assert_eq!(doctor.pinned(), None);
}
