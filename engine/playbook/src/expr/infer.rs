//! Finds misspelled names and senseless comparisons before a playbook runs. Where a type is not plain
//! from the declarations it is `Any`, and nothing is claimed.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use minijinja::machinery::ast::{BinOpKind, CallArg, Expr as Node, UnaryOpKind};
use minijinja::value::ValueKind;
use minijinja::{ErrorKind, Value};
use wpdoctor_core::suggest;

use super::{ENVIRONMENT, Expr};
use crate::syntax::Pattern;
use crate::types::Type;

/// What an expression may name.
pub(crate) type Names = IndexMap<String, Type>;

pub(crate) struct Mistake {
    /// The part of the expression to point at.
    pub word: String,
    pub message: String,
    pub hint: Option<String>,
}

impl Expr {
    pub fn infer(&self, names: &Names) -> (Type, Vec<Mistake>) {
        let mut walk = Walk { names, mistakes: Vec::new(), named: BTreeSet::new() };
        let kind = match super::parse(&self.source) {
            Ok(tree) => walk.node(&tree),
            Err(_) if self.source.contains("{{") => {
                walk.wrong("{{", "an expression needs no `{{ }}` here".into(), None)
            }
            Err(reason) => walk.wrong(&self.source, format!("this expression can't be read: {reason}"), None),
        };
        (kind, walk.mistakes)
    }
}

/// Every name in an expression. minijinja's own list leaves out what is sliced.
pub(super) fn names_in(tree: &Node) -> BTreeSet<String> {
    let mut walk = Walk { names: &Names::new(), mistakes: Vec::new(), named: BTreeSet::new() };
    walk.node(tree);
    walk.named
}

struct Walk<'a> {
    names: &'a Names,
    mistakes: Vec<Mistake>,
    named: BTreeSet<String>,
}

impl Walk<'_> {
    fn wrong(&mut self, word: &str, message: String, hint: Option<String>) -> Type {
        self.mistakes.push(Mistake { word: word.into(), message, hint });
        Type::Any
    }

    fn node(&mut self, node: &Node) -> Type {
        if let Node::Var(var) = node {
            self.named.insert(var.id.into());
        }
        match node {
            Node::Var(var) => match self.names.get(var.id) {
                Some(kind) => kind.required().clone(),
                None if ENVIRONMENT.globals().any(|(name, _)| name == var.id) => Type::Any,
                None => {
                    let hint = suggest(var.id, self.names.keys().map(String::as_str));
                    self.wrong(var.id, format!("nothing is named `{}` here", var.id), hint)
                }
            },
            Node::Const(constant) => match constant.value.kind() {
                ValueKind::Bool => Type::Boolean,
                ValueKind::Number => Type::Number,
                ValueKind::String => Type::Text,
                _ => Type::Any,
            },
            Node::GetAttr(get) => {
                let owner = self.node(&get.expr);
                self.field(&owner, get.name)
            }
            Node::GetItem(get) => match (self.node(&get.expr), self.node(&get.subscript_expr)) {
                (Type::List(item), _) => item.required().clone(),
                _ => Type::Any,
            },
            Node::Slice(slice) => {
                self.each([&slice.start, &slice.stop, &slice.step].into_iter().flatten());
                self.node(&slice.expr)
            }
            Node::UnaryOp(unary) => match (self.node(&unary.expr), &unary.op) {
                (_, UnaryOpKind::Not) => Type::Boolean,
                _ => Type::Number,
            },
            Node::BinOp(binary) => {
                let (left, right) = (self.node(&binary.left), self.node(&binary.right));
                self.binary(&binary.op, left, right)
            }
            Node::Compare(chain) => {
                self.each(std::iter::once(&chain.expr).chain(chain.ops.iter().map(|op| &op.expr)));
                Type::Boolean
            }
            Node::IfExpr(choice) => {
                self.node(&choice.test_expr);
                let (yes, no) = (self.node(&choice.true_expr), choice.false_expr.as_ref().map(|no| self.node(no)));
                if no.is_none_or(|no| no == yes) { yes } else { Type::Any }
            }
            Node::Filter(filter) => {
                let input = filter.expr.as_ref().map_or(Type::Any, |input| self.node(input));
                self.arguments(filter.name, &filter.args);
                self.filter(filter.name, input, &filter.args)
            }
            Node::Test(test) => {
                self.node(&test.expr);
                self.arguments(test.name, &test.args);
                self.test(test.name);
                Type::Boolean
            }
            Node::Call(call) => {
                self.arguments("", &call.args);
                match &call.expr {
                    Node::GetAttr(method) => {
                        self.wrong(method.name, "values have no methods".into(), Some("use a filter or a test".into()))
                    }
                    function => self.node(function),
                }
            }
            Node::List(list) => self.each(&list.items),
            Node::Tuple(tuple) => self.each(&tuple.items),
            Node::Map(map) => self.each(map.keys.iter().chain(&map.values)),
        }
    }

    fn each<'n>(&mut self, nodes: impl IntoIterator<Item = &'n Node<'n>>) -> Type {
        for node in nodes {
            self.node(node);
        }
        Type::Any
    }

    fn field(&mut self, owner: &Type, name: &str) -> Type {
        match owner.required() {
            Type::Any => Type::Any,
            Type::Record(fields) => match fields.get(name) {
                Some(kind) => kind.required().clone(),
                None => self.wrong(
                    name,
                    format!("there is no field `{name}`"),
                    suggest(name, fields.keys().map(String::as_str)),
                ),
            },
            other => self.wrong(name, format!("{other} has no field `{name}`"), None),
        }
    }

    fn binary(&mut self, op: &BinOpKind, left: Type, right: Type) -> Type {
        use BinOpKind::*;
        match op {
            Eq | Ne | Lt | Lte | Gt | Gte => {
                let family = |kind: &Type| match kind {
                    Type::Any => None,
                    _ if kind.is_numeric() => Some(Type::Number.to_string()),
                    _ if kind.is_textual() => Some(Type::Text.to_string()),
                    _ => Some(kind.to_string()),
                };
                if family(&left).zip(family(&right)).is_some_and(|(left, right)| left != right) {
                    self.wrong("", format!("this compares {left} with {right}"), None);
                }
                Type::Boolean
            }
            In => Type::Boolean,
            Concat => Type::Text,
            ScAnd | ScOr if left == right => left,
            _ if left.is_numeric() && right.is_numeric() => Type::Number,
            _ => Type::Any,
        }
    }

    fn arguments(&mut self, callee: &str, args: &[CallArg]) {
        for arg in args {
            let (CallArg::Pos(node) | CallArg::Kwarg(_, node) | CallArg::PosSplat(node) | CallArg::KwargSplat(node)) =
                arg;
            self.node(node);
        }
        if let ("capture" | "matching", Some(pattern)) = (callee, positional(args, 0))
            && let Err(reason) = Pattern::try_from(pattern.to_owned())
        {
            self.wrong(callee, reason, None);
        }
    }

    fn test(&mut self, name: &str) {
        if ENVIRONMENT.empty_state().perform_test(name, &[]).is_err_and(|error| error.kind() == ErrorKind::UnknownTest)
        {
            self.wrong(name, format!("there is no test `{name}`"), None);
        }
    }

    fn filter(&mut self, name: &str, input: Type, args: &[CallArg]) -> Type {
        let tried = ENVIRONMENT.empty_state().apply_filter(name, &[] as &[Value]);
        if tried.is_err_and(|error| error.kind() == ErrorKind::UnknownFilter) {
            return self.wrong(name, format!("there is no filter `{name}`"), None);
        }
        let item = if let Type::List(item) = &input { item.required().clone() } else { Type::Any };
        let selects = matches!(name, "selectattr" | "rejectattr");
        let keyword =
            args.iter().find_map(|arg| if let CallArg::Kwarg("attribute", node) = arg { text(node) } else { None });
        let attribute = keyword.or(positional(args, 0).filter(|_| selects)).filter(|path| !path.contains(','));
        let picked = attribute.map(|path| path.split('.').fold(item.clone(), |owner, name| self.field(&owner, name)));
        if let Some(test) = positional(args, 1).filter(|_| selects) {
            self.test(test);
        }
        match name {
            "selectattr" | "rejectattr" | "select" | "reject" | "sort" | "reverse" | "unique" | "list" => {
                Type::List(Box::new(item))
            }
            "map" => Type::List(Box::new(picked.unwrap_or(Type::Any))),
            "first" | "last" | "min" | "max" => item,
            "default" | "d" if matches!(input, Type::Record(_) | Type::List(_)) => input,
            "length" | "sum" | "int" | "float" | "round" | "abs" => Type::Number,
            "size" | "duration" | "time" | "percent" | "count" | "capture" | "join" | "string" | "lower" | "upper" => {
                Type::Text
            }
            _ => Type::Any,
        }
    }
}

fn positional<'a>(args: &'a [CallArg], index: usize) -> Option<&'a str> {
    if let CallArg::Pos(node) = args.get(index)? { text(node) } else { None }
}

fn text<'a>(node: &'a Node) -> Option<&'a str> {
    if let Node::Const(constant) = node { constant.value.as_str() } else { None }
}
