//! From a real Alertmanager to a real SMTP server, with nobody in between.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use serde_json::json;

use super::Lab;
use crate::background::eventually;
use crate::doctor::files_in;

struct Service(Child);

impl Service {
    fn start(address: SocketAddr, command: &mut Command) -> Self {
        let service = Self(command.stdin(Stdio::null()).spawn().unwrap());
        eventually(|| TcpStream::connect(address).ok());
        service
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[test]
#[ignore = "needs root, Alertmanager and aiosmtpd"]
fn alertmanager_fires_the_diagnosis_is_mailed_and_in_autopilot_the_site_is_repaired() {
    let (lab, mut doctor) = Lab::granted("alerts", "operator");
    let [smtp, alertmanager] =
        [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()).map(|port| port.local_addr().unwrap());
    let mailbox =
        ["-m", "aiosmtpd", "--nosetuid", "--listen", &smtp.to_string(), "--class", "aiosmtpd.handlers.Mailbox", "mail"];
    let _smtp = Service::start(smtp, Command::new("/usr/bin/python3").args(mailbox).current_dir(doctor.path("")));
    doctor.env.extend([
        ("WPDOCTOR_MAIL_SERVER", format!("smtp://{smtp}")),
        ("WPDOCTOR_MAIL_FROM", "doctor@lab.test".into()),
        ("WPDOCTOR_MAIL_TO", "oncall@lab.test".into()),
    ]);
    let server = doctor.serve(&[]);

    let hook = json!({ "url": format!("http://{}/api/v1/alerts/alertmanager", server.address), "http_config": { "authorization": { "credentials": doctor.token("monitor") } } });
    let route = json!({ "receiver": "wpdoctor", "group_by": ["instance"], "group_wait": "0s", "group_interval": "1s" });
    doctor.write(
        "alertmanager.yml",
        &json!({ "route": route, "receivers": [{ "name": "wpdoctor", "webhook_configs": [hook] }] }).to_string(),
    );
    let flags = [
        "--config.file=alertmanager.yml",
        "--storage.path=alerts",
        "--cluster.listen-address=",
        &format!("--web.listen-address={alertmanager}"),
    ];
    let _alertmanager =
        Service::start(alertmanager, Command::new("prometheus-alertmanager").args(flags).current_dir(doctor.path("")));
    let fire = || {
        let alerts = json!([{ "labels": { "alertname": "ProbeFailed", "instance": "http://shop.test/" } }]);
        crate::server::client()
            .post(format!("http://{alertmanager}/api/v2/alerts"))
            .json(&alerts)
            .send()
            .unwrap()
            .error_for_status()
            .unwrap();
    };

    doctor.run(0, &["mode", "autopilot"]);
    doctor.run(0, &["allowlist", "add", "start-php-fpm"]);
    lab.inject("stop-fpm");
    assert!(lab.call("pages", &[]).contains("502"));
    fire();
    let mail = eventually(|| files_in(&doctor.path("mail/new")).next());
    let mail = std::fs::read_to_string(mail).unwrap().replace("=\n", "").replace("=\r\n", "");
    for part in [
        "Subject: [WPDoctor] INC-1 has its diagnosis",
        "The cause on shop.test is fpm-down",
        &format!("http://{}/incidents/INC-1", server.address),
    ] {
        assert!(mail.contains(part), "no {part} in {mail}");
    }
    let report = doctor.json(0, &["incident", "show", "INC-1"]);
    assert_eq!(
        [&report["incident"]["status"], &report["changes"][0]["outcome"], &report["workplan"]["created_by"]],
        ["resolved", "validated", "alert:alertmanager"]
    );
    assert!(report["approvals"] == json!([]) && !lab.call("pages", &[]).contains("502"));
}
