//! Runs rhai: pure, bounded logic that an expression would make hard to read.

use std::sync::LazyLock;

use rhai::{AST, Dynamic, Engine, EvalAltResult, OptimizationLevel, Scope};
use serde_json::Value;

use crate::source::{Code, Problem, offset_of};

/// Without these, a script that could never end is refused as it loads. The limits stop one that is merely too long.
const ENDLESS: [&str; 3] = ["loop", "while", "do"];

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = Engine::new();
    // The optimiser would build the placeholders that a script is checked with into its code.
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_strict_variables(true).set_fail_on_invalid_map_property(true).disable_symbol("eval");
    ENDLESS.into_iter().for_each(|word| _ = engine.disable_symbol(word));
    engine.set_max_operations(1_000_000).set_max_call_levels(16).set_max_expr_depths(64, 32);
    engine.set_max_string_size(1 << 20).set_max_array_size(100_000).set_max_map_size(100_000);
    engine.on_print(|_| {}).on_debug(|_, _, _| {});
    let refuse = || Err::<(), Box<EvalAltResult>>("a script can't sleep".into());
    engine.register_fn("sleep", move |_: rhai::INT| refuse()).register_fn("sleep", move |_: rhai::FLOAT| refuse());
    engine
});

pub(crate) fn compile<'a>(path: &str, text: &str, args: impl Iterator<Item = &'a String>) -> Result<AST, Problem> {
    let mut scope = Scope::new();
    for name in args {
        scope.push_constant(name.as_str(), ());
    }
    ENGINE.compile_with_scope(&scope, text).map_err(|error| {
        let start = offset_of(text, error.1.line().unwrap_or(1), error.1.position().unwrap_or(1));
        let problem = |message: String| Problem::in_text(path, text.into(), start..start + 1, message).is(Code::Script);
        match ENDLESS
            .into_iter()
            .find(|word| text[start..].split(|c: char| !c.is_alphanumeric() && c != '_').next() == Some(word))
        {
            Some(word) => problem(format!("`{word}` could run without end")).hint("use `for` over a list or a range"),
            None => problem(error.0.to_string()),
        }
    })
}

pub(crate) fn run<'a>(script: &AST, args: impl Iterator<Item = (&'a String, &'a Value)>) -> Result<Value, String> {
    let run = || {
        let mut scope = Scope::new();
        for (name, value) in args {
            scope.push_constant_dynamic(name.as_str(), rhai::serde::to_dynamic(value)?);
        }
        rhai::serde::from_dynamic(&ENGINE.eval_ast_with_scope::<Dynamic>(&mut scope, script)?)
    };
    run().map_err(|error| error.to_string())
}
