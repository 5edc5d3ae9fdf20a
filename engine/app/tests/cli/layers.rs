//! The map in `docs/architecture.md` says what each crate must not know. This holds them to it.

#[test]
fn crates_depend_only_on_what_the_map_allows() {
    for (name, may_use, must_not_know) in [
        ("core", &[][..], &["tokio", "rusqlite", "russh", "minijinja"][..]),
        ("playbook", &["core"], &["tokio", "async-trait", "rusqlite", "russh"]),
        ("store", &["core"], &["russh", "minijinja"]),
        ("ssh", &["core"], &["rusqlite", "minijinja"]),
        ("runtime", &["core", "playbook"], &["rusqlite", "russh", "async-ssh2-tokio", "axum"]),
        ("web", &["core", "runtime"], &["rusqlite", "russh"]),
        ("app", &["core", "playbook", "runtime", "store", "ssh", "web"], &["rusqlite", "russh"]),
    ] {
        let manifest = std::fs::read_to_string(format!("{}/../{name}/Cargo.toml", env!("CARGO_MANIFEST_DIR")));
        let manifest: toml::Table = manifest.unwrap().parse().unwrap();
        for dependency in manifest["dependencies"].as_table().unwrap().keys() {
            let is_allowed = match dependency.strip_prefix("wpdoctor-") {
                Some(own) => may_use.contains(&own),
                None => !must_not_know.contains(&dependency.as_str()),
            };
            assert!(is_allowed, "{name} must not depend on {dependency}");
        }
    }
}
