use std::time::Duration;

use wpdoctor_core::{Command, Exit};
use wpdoctor_ssh::Ssh;

use crate::lab::Lab;
use crate::{assert_fails, command, run, script, stdout, text};

#[tokio::test]
#[ignore = "boots a lab host"]
async fn only_the_commands_own_streams_and_exit_come_back() {
    let (lab, access) = &Lab::up("streams").await;
    lab.root(r#"echo 'echo hello; echo warning >&2; trap "echo bye" EXIT; touch ~/greeted' >~doctor/.bashrc"#);
    lab.configure_sshd("Banner /etc/os-release");
    let ssh = &Ssh::default();

    let output = run(ssh, access, script("echo out; echo err >&2; exit 3")).await.unwrap();
    assert_eq!([text(&output.stdout), text(&output.stderr)], ["out\n", "err\n"]);
    assert_eq!((output.exit, output.cut), (Exit::Status(3), false));
    lab.root("test -e ~doctor/greeted");

    let word = "it's \"$HOME\" `id` \\ *\n; é!";
    assert_eq!(text(&run(ssh, access, command(&["printf", "%s", word])).await.unwrap().stdout), word);
    assert_eq!(run(ssh, access, script("kill -KILL $$")).await.unwrap().exit, Exit::Signal("KILL".into()));
    assert_eq!(run(ssh, access, command(&["no-such-program"])).await.unwrap().exit, Exit::Status(127));

    lab.root("usermod --shell /bin/false doctor");
    assert_fails!(run(&Ssh::default(), access, script("true")).await, NotSent, "ended without starting");
}

#[tokio::test]
#[ignore = "boots a lab host"]
async fn large_input_and_output_stall_nothing() {
    let (_lab, access) = &Lab::up("sizes").await;
    let ssh = &Ssh::default();
    assert_eq!(stdout(ssh, access, "cat").await, "");

    let input = "0123456789abcdef".repeat(65_536);
    let too_much = Command { stdin: Some(format!("{input}!")), ..script("cat") };
    assert_fails!(run(ssh, access, too_much).await, NotSent, "1 MiB");
    let fed = |line| Command { stdin: Some(input.clone()), max_output: input.len(), ..script(line) };
    let echoed = run(ssh, access, fed("cat")).await.unwrap();
    assert!(text(&echoed.stdout) == input && !echoed.cut);
    // A connection that has stalled is replaced.
    let connection = stdout(ssh, access, "echo $SSH_CLIENT").await;
    for line in ["true", "head -c 300000 >/dev/null; sleep 0.1"].repeat(15) {
        assert_eq!(run(ssh, access, fed(line)).await.unwrap().exit, Exit::Status(0));
        assert_eq!(stdout(ssh, access, "echo $SSH_CLIENT").await, connection, "stalled after `{line}`");
    }

    let flood = Command { max_output: 4, ..script("yes | head -c 20000000; yes no | head -c 5000000 >&2; exit 7") };
    let (flood, beside) = tokio::join!(run(ssh, access, flood), stdout(ssh, access, "sleep 0.2; echo beside"));
    let flood = flood.unwrap();
    assert_eq!([text(&flood.stdout), text(&flood.stderr), beside], ["y\ny\n", "no\nn", "beside\n"]);
    assert_eq!((flood.exit, flood.cut), (Exit::Status(7), true));
}

#[tokio::test]
#[ignore = "boots a lab host"]
async fn overdue_commands_are_given_up_and_hold_no_session() {
    let (lab, access) = &Lab::up("overdue").await;
    lab.configure_sshd("MaxSessions 3");
    let ssh = &Ssh::default();
    let brief = |line| run(ssh, access, Command { timeout: Duration::from_secs(1), ..script(line) });

    let (overdue, held_open, patient) =
        tokio::join!(brief("sleep 60"), brief("sleep 60 & echo begun"), stdout(ssh, access, "sleep 7; echo done"));
    assert_fails!(overdue, OutcomeUnknown, "6 seconds");
    let held_open = held_open.unwrap();
    assert_eq!((held_open.exit, held_open.cut), (Exit::Status(0), true));
    assert_eq!(patient, "done\n");

    for _ in 0..3 {
        assert!(tokio::time::timeout(Duration::from_secs(1), brief("sleep 60")).await.is_err());
    }
    assert_eq!(brief("true").await.unwrap().exit, Exit::Status(0));
}
