//! The tutorial, followed as it is written, and the general reads that simple checks are built on.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::{Lab, SECRET};

const TUTORIAL: &str = include_str!("../../../../../docs/tutorial.md");

#[test]
#[ignore = "boots a lab host"]
fn the_tutorial_works_as_written() {
    let (lab, doctor) = Lab::granted("tutorial", "readonly");
    let hide = "INSERT INTO wp_options (option_name, option_value) VALUES ('woocommerce_coming_soon', 'yes')";
    lab.call("shell", &["mariadb", "shop", "--execute", hide]);

    // A YAML block's first line names its file. Each line of a text block must have been printed by then.
    let (mut script, mut promised, mut lines_of_yaml) = (String::new(), Vec::new(), 0);
    for block in TUTORIAL.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", commands) => script += commands,
            ("yaml", file) => {
                script += &format!("cat >{} <<'END'\n{file}END\n", &file.lines().next().unwrap()[2..]);
                lines_of_yaml += file.lines().count();
            }
            (_, output) => promised.extend(output.lines()),
        }
    }
    let folder = Path::new(env!("CARGO_BIN_EXE_wpdoctor")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-exc", &format!("exec 2>&1\n{script}")]).current_dir(doctor.path("")).env("HOME", doctor.path(""));
    shell.env("PATH", format!("{}:/usr/bin:/bin", folder.display())).env("WPDOCTOR_DATA_DIR", doctor.path("data"));
    let output = shell.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && lines_of_yaml < 40, "{printed}");
    for line in promised {
        assert!(printed.contains(line.trim()), "no {line:?} in {printed}");
    }
    let report = doctor.json(0, &["run", "woocommerce-health", "--site", "shop.test"]);
    assert_eq!(report["diagnosis"]["primary"]["cause"], "coming-soon");
}

#[test]
#[ignore = "boots a lab host"]
fn the_general_reads_answer_through_a_dispatcher_and_keep_secrets() {
    let (lab, doctor) = Lab::granted("reads", "readonly");
    let options = "INSERT INTO wp_options (option_name, option_value) VALUES
        ('smtp_pass', 'LABSECRET'), ('shipper', 'LABSECRET4f9a77c1e2b'), ('mailer', 'a:1:{i:0;s:9:\"LABSECRET\";}'), ('rate', '2.5')";
    lab.call("shell", &["mariadb", "shop", "--execute", options]);
    let log = "<?php error_log('Payment declined for LABSECRET');";
    lab.call(
        "shell",
        &["sh", "-c", "echo \"$0\" >/var/www/shop/pay.php; curl -s -H 'Host: shop.test' 127.0.0.1/pay.php", log],
    );
    doctor.run(0, &["bundle", "init", "own"]);
    let read = |tool: &str, with: &str| {
        let check =
            format!("{{ format: 1, check: a, summary: A, use: {tool}, with: {{ {with} }}, when: true, advice: B }}");
        doctor.write("own/checks/a.yaml", &check);
        doctor.json(0, &["--bundle", "own", "skill", "run", "a", "--site", "shop.test"])["runs"][0]["steps"][0].take()
    };
    for (tool, with, field, expected) in [
        ("wp.option", "name: rate", "number", json!(2.5)),
        ("wp.option", "name: blog_public", "value", json!("1")),
        ("wp.option", "name: nothing", "exists", json!(false)),
        ("wp.option", "name: smtp_pass", "enabled", json!(true)),
        ("wp.option", "name: shipper", "size", json!(20)),
        ("wp.option", "name: mailer", "exists", json!(true)),
        ("wp.constant", "name: DB_NAME", "value", json!("shop")),
        ("wp.constant", "name: DB_PASSWORD", "exists", json!(true)),
        ("wp.constant", "name: NOTHING", "exists", json!(false)),
        ("wp.log_matches", "pattern: Payment (failed|declined)", "count", json!(1)),
        ("wp.log_matches", "pattern: Payment taken", "count", json!(0)),
        ("http.page", "path: /wp-login.php, text: user_login", "found", json!(true)),
        ("http.page", "path: /wp-login.php, text: no such words", "found", json!(false)),
    ] {
        let step = read(tool, with);
        assert_eq!(step["value"][field], expected, "{tool} {with}: {step}");
    }
    assert!(read("wp.log_matches", "pattern: '('")["caveat"].as_str().unwrap().contains("regular expression"));
    assert!(!doctor.has_seen(SECRET));

    // A command that changes is one that the host's dispatcher lacks.
    assert_eq!(doctor.json(0, &["bundle", "diff", "own"])["renewals"], json!([]));
    doctor.write("own/adapters/wordpress-reads/values.sh", "report_value() { :; }\n");
    let renewal = doctor.json(0, &["bundle", "diff", "own"])["renewals"][0].take();
    assert_eq!((&renewal["host"], &renewal["tools"]), (&json!("web1"), &json!(["wp.constant", "wp.option"])));
}
