use wpdoctor_playbook::{Bundle, MAX_FILE_BYTES};

use crate::files;

#[test]
fn a_file_past_a_limit_is_refused_by_name() {
    let laughs: String = (1..20).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let when = |condition: String| {
        format!(
            "{{ format: 1, skill: a, summary: Look, role: operator, target: host, \
             findings: {{ a: {{ severity: info, say: Yes., when: '{condition}' }} }} }}"
        )
    };
    for (path, text, reason) in [
        ("a.yaml", "#".repeat(MAX_FILE_BYTES + 1), "over the limit of 512 KiB"),
        ("a.yaml", format!("a: {}", "[".repeat(100_000)), "limit"),
        ("a.toml", format!("a = {}{}", "[".repeat(40), "]".repeat(40)), "deeper than the limit of 32"),
        ("a.toml", format!("a = {}", "[".repeat(100_000)), "recurs"),
        ("a.yaml", format!("a0: &a0 x\n{laughs}"), "too large or too complex"),
        ("a.yaml", when("true and ".repeat(300) + "true"), "over the limit of 2000 bytes"),
        ("a.yaml", when(format!("{}true{}", "(".repeat(900), ")".repeat(900))), "recursion"),
    ] {
        let problem = Bundle::load(files(&[(path, &text)])).map(drop).unwrap_err().0.remove(0);
        assert!(problem.file == path && problem.message.contains(reason), "{reason}: {}", problem.message);
    }
}
