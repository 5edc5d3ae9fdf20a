fn main() {
    // The macro that embeds these notices an edited file, but not a new one. Only a release build embeds.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        for folder in ["operations", "skills", "adapters", "policies", "evals/cases"] {
            println!("cargo::rerun-if-changed=../../{folder}");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}
