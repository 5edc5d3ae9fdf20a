//! The JSON Schema of each kind of file, made from its Rust type.

use std::sync::LazyLock;

use serde_json::Value;

use crate::source::Schema;
use crate::syntax::{Adapter, Cause, Manifest, Operation, PolicyFile, SimpleCheck, Skill, ToolFile};

pub(crate) struct Schemas {
    pub operation: Schema<Operation>,
    pub skill: Schema<Skill>,
    pub cause: Schema<Cause>,
    pub check: Schema<SimpleCheck>,
    pub adapter: Schema<Adapter>,
    pub tools: Schema<ToolFile>,
    pub policy: Schema<PolicyFile>,
    pub manifest: Schema<Manifest>,
}

pub(crate) static SCHEMAS: LazyLock<Schemas> = LazyLock::new(|| Schemas {
    operation: Schema::new(),
    skill: Schema::new(),
    cause: Schema::new(),
    check: Schema::new(),
    adapter: Schema::new(),
    tools: Schema::new(),
    policy: Schema::new(),
    manifest: Schema::new(),
});

/// For editors, by the key that says what a file is.
pub fn schemas() -> [(&'static str, &'static Value); 8] {
    let Schemas { operation, skill, cause, check, adapter, tools, policy, manifest } = &*SCHEMAS;
    [
        ("operation", operation.json()),
        ("skill", skill.json()),
        ("cause", cause.json()),
        ("check", check.json()),
        ("adapter", adapter.json()),
        ("tools", tools.json()),
        ("policy", policy.json()),
        ("bundle", manifest.json()),
    ]
}
