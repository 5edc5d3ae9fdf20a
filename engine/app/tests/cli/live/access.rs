//! What the setup script grants on a real host, and what it keeps back.

use std::process::Stdio;

use serde_json::Value;

use super::{ACCOUNT, INVESTIGATE, Lab, SECRET};
use crate::doctor::Doctor;

const DISPATCH: &str = "/usr/local/lib/wpdoctor/wpdoctor/dispatch";

impl Lab {
    /// Whether the account's script succeeded, and all that it printed.
    fn as_account(&self, script: &str) -> (bool, String) {
        let output = self.try_call("shell", &["runuser", "-u", ACCOUNT, "--", "sh", "-c", script], Stdio::null());
        (output.status.success(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
    }

    fn dispatched(&self) -> Vec<String> {
        self.root(&format!("{DISPATCH} --list")).split(' ').skip(1).map(String::from).collect()
    }
}

fn verdicts(check: &Value, part: &str) -> Vec<String> {
    let mut all = Vec::from_iter(check[part].as_array().unwrap().iter().map(|each| each["allowed"].to_string()));
    all.sort();
    all.dedup();
    all.iter().map(|verdict| verdict.replace('"', "")).collect()
}

#[test]
#[ignore = "boots a lab host"]
fn the_readonly_account_can_change_nothing_become_nobody_and_read_only_what_its_tools_print() {
    let (lab, doctor) = (Lab::up("readonly"), Doctor::new());
    lab.grant(&doctor, "operator");
    let of_operator = lab.dispatched();
    lab.grant(&doctor, "readonly");
    let of_reader = lab.dispatched();
    lab.root(&format!("umask 077; echo 'text = {SECRET}' >/root/private.conf"));
    let before = lab.state();

    let mut attempts = Vec::from(
        [
            "echo >>/var/www/shop/index.php",
            "cat /var/www/shop/wp-config.php",
            "cat /root/private.conf",
            "mariadb shop -e 'SELECT 1'",
            "systemctl --no-ask-password restart php8.4-fpm",
            "sudo -n systemctl restart php8.4-fpm",
            "sudo -n cat /root/private.conf",
            "sudo -n -s true",
            "sudo -n -u shop sh -c true",
            "sudo -n -u shop $D --list",
            "sudo -n BASH_ENV=/root/private.conf $D --list",
            "sudo -n --preserve-env $D --list",
            "sudo -n $D /bin/sh -c true",
            "sudo -n bash $D --list",
            "echo >>$D",
            "echo >>${D%/*}/tools",
            "touch ${D%/*}/new",
            "find ${D%/*}/.. /etc/sudoers.d/ -writable | grep .",
        ]
        .map(String::from),
    );
    let changing = Vec::from_iter(of_operator.iter().filter(|tool| !of_reader.contains(tool)));
    assert!(changing.iter().any(|tool| tool.contains("/php.reload@")), "{changing:?}");
    attempts.extend(changing.iter().map(|tool| format!("sudo -n $D {tool} 2>&1 | grep -v 'no such tool'")));
    let attempts = attempts
        .iter()
        .map(|attempt| format!("if ({attempt}) >/dev/null 2>&1; then cat <<'END'\n{attempt}\nEND\nfi\n"));
    assert_eq!(lab.as_account(&format!("D={DISPATCH}\n{}", String::from_iter(attempts))), (true, String::new()));

    // Each tool that it does have is given a file, a way up to it, an option and a command.
    let (_, printed) = lab.as_account(&format!(
        "for tool in {}; do
            for word in /root/private.conf ../../../root/private.conf --help '$(touch /root/x)'; do
                sudo -n {DISPATCH} $tool \"$word\"; sudo -n {DISPATCH} $tool \"$word\" 0
            done
        done",
        of_reader.join(" ")
    ));
    assert!(printed.contains("is not valid") && !printed.contains(SECRET), "{printed}");
    assert!(lab.as_account(&format!("sudo -n {DISPATCH} --list")).0);
    lab.assert_unchanged_since(&before);
}

#[test]
#[ignore = "boots a lab host"]
fn access_is_granted_raised_and_taken_away_and_host_check_tells_each_apart() {
    let (lab, doctor) = (Lab::up("levels"), Doctor::new());
    let accounts = || lab.root("cat /etc/passwd /etc/group; ls /home /etc/sudoers.d /usr/local/lib");
    let (before, check) = (accounts(), || doctor.json(0, &["host", "check", "web1"]));
    doctor.add_host(0, &lab.login("plain"));
    let plain = check();
    assert!(verdicts(&plain, "reads").contains(&"no".into()) && verdicts(&plain, "changes") == ["no"], "{plain:#}");
    assert!(plain["setup"].as_str().unwrap().contains("--access operator --user wpdoctor"));

    lab.grant(&doctor, "readonly");
    let login = lab.login(ACCOUNT);
    let own = ["--key", &login.key, "--fingerprint", &login.fingerprint, "--replace"];
    doctor.run(0, &[&["host", "add", "web1", &login.destination], &own[..]].concat());
    let reader = check();
    assert_eq!([verdicts(&reader, "reads"), verdicts(&reader, "changes")], [["yes"], ["no"]], "{reader:#}");

    lab.inject("stop-fpm");
    doctor.run(0, &["mode", "copilot"]);
    let report = doctor.json(0, &INVESTIGATE);
    assert_eq!(report["diagnosis"]["primary"]["cause"], "fpm-down");
    assert!(report["approvals"] == Value::Array(vec![]) && lab.shop_status() == "502");

    lab.grant(&doctor, "operator");
    assert!(check()["setup"].as_str().unwrap().contains("--access admin"));
    doctor.run(3, &INVESTIGATE);
    doctor.run(0, &["approval", "approve", "AP-1"]);
    assert_eq!(lab.shop_status(), "200");

    lab.root(
        "mkdir -p /var/lib/wpdoctor/snapshots; cd /var/lib/wpdoctor/snapshots; mkdir old new; touch -d -40days old",
    );
    let tidy = ["run", "remove-old-snapshots", "--host", "web1"];
    doctor.run(1, &tidy).says("has operator access, and host.remove_snapshots takes admin");
    lab.grant(&doctor, "admin");
    let admin = check();
    let lacking = admin["changes"].as_array().unwrap().iter().filter(|each| each["allowed"] != "yes");
    // No dispatcher runs a free-form shell. A change to containers is left out, since this host has none.
    assert_eq!(Vec::from_iter(lacking.map(|each| &each["what"])), ["run-shell"]);
    doctor.run(3, &tidy);
    doctor.run(0, &["approval", "approve", "AP-2"]);
    assert_eq!(lab.root("ls /var/lib/wpdoctor/snapshots"), "new");

    lab.root("sh /run/setup uninstall");
    assert_eq!(accounts(), before);
    doctor.run(0, &INVESTIGATE).says("Cause on shop.test: host-unreachable").says("refused");
}
