use std::process::Command;

fn shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut bash = Command::new("bash");
    let done = bash.args(["-ec", script, env!("CARGO_BIN_EXE_wpdoctor")]).current_dir(&folder).output().unwrap();
    assert!(done.status.success(), "{done:?}");
    String::from_utf8(done.stdout).unwrap()
}

#[test]
fn bash_completes_a_subcommand() {
    let script = r#"source <("$0" completions bash)
        COMP_WORDS=(wpdoctor approval app) COMP_CWORD=2; _wpdoctor wpdoctor app approval; echo "${COMPREPLY[@]}""#;
    assert_eq!(shell(script), "approve\n");
}

#[test]
fn the_manual_has_a_page_for_each_command() {
    let pages = shell(r#""$0" manual new/man1 >&2; cat new/man1/wpdoctor.1 new/man1/wpdoctor-host-add.1"#);
    assert!(pages.contains("Exit status") && pages.contains(r"\-\-fingerprint"), "{pages}");
}
