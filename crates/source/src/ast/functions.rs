//! Finds the functions of a file, and which of them are recursive. Calls are resolved by name.

use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, File, Meta, Path, ReturnType, Signature, Type};

use super::walk::{BindingCollector, for_each_expression};

/// A call to one of these is assumed to be to `std` unless its receiver is a plain variable or
/// `self`.
const STANDARD_METHODS: &str = "all any clear clone cmp contains count eq extend fill find fmt get \
    hash insert is_empty iter len max min next pop push remove sort sum swap to_string";

/// A function or method that has a body.
pub struct Function<'a> {
    /// The unqualified name.
    pub name: String,
    /// The signature's syntax node.
    pub signature: &'a Signature,
    /// The outermost block.
    pub body: &'a Block,
    /// The name of the type or trait that it belongs to.
    pub owner: Option<String>,
    /// Whether it calls itself, directly or indirectly.
    pub is_recursive: bool,
    /// Whether it is recursive, or is reachable from a recursive function.
    pub is_in_search: bool,
}

impl<'a> Function<'a> {
    /// The declared return type, if any.
    pub fn return_type(&self) -> Option<&'a Type> {
        match &self.signature.output {
            ReturnType::Type(_, return_type) => Some(return_type),
            ReturnType::Default => None,
        }
    }

    /// The number of the line that contains the function's name.
    pub fn line(&self) -> usize {
        self.signature.ident.span().start().line
    }

    /// Whether `expression` is a call to this function.
    pub fn is_called_by(&self, expression: &Expr) -> bool {
        match expression {
            Expr::Call(call) => {
                matches!(&*call.func, Expr::Path(callee) if self.is_named_by(&callee.path))
            }
            Expr::MethodCall(call) => {
                let is_standard = STANDARD_METHODS.split(' ').any(|name| name == self.name);
                call.method == self.name
                    && self.signature.receiver().is_some()
                    && call.args.len() + 1 == self.signature.inputs.len()
                    && (!is_standard || matches!(*call.receiver, Expr::Path(_)))
            }
            _ => false,
        }
    }

    /// Whether `path` can refer to this function.
    fn is_named_by(&self, path: &Path) -> bool {
        let mut segments = path.segments.iter().rev().map(|segment| segment.ident.to_string());
        segments.next().is_some_and(|last| last == self.name)
            && match (segments.next(), &self.owner) {
                (None, owner) => owner.is_none(),
                (Some(qualifier), Some(owner)) => qualifier == "Self" || qualifier == *owner,
                (Some(module), None) => {
                    module.starts_with(char::is_lowercase)
                        && !["std", "mem", "cmp", "iter"].contains(&module.as_str())
                }
            }
    }
}

/// Every function of `file` that has a body, excluding tests.
pub fn find_functions(file: &File) -> Vec<Function<'_>> {
    let mut collector = FunctionCollector::default();
    collector.visit_file(file);
    let mut functions = collector.functions;
    let callees: Vec<_> = functions.iter().map(|caller| find_callees(caller, &functions)).collect();
    for start in 0..functions.len() {
        let reached = find_reachable(start, &callees);
        if reached.contains(&start) {
            functions[start].is_recursive = true;
            reached.into_iter().for_each(|index| functions[index].is_in_search = true);
        }
    }
    functions
}

/// The indices of the `functions` that `caller` calls or passes as a value, as in `.map(go)`.
fn find_callees(caller: &Function, functions: &[Function]) -> Vec<usize> {
    let mut locals = BindingCollector::default();
    locals.visit_signature(caller.signature);
    locals.visit_block(caller.body);
    let mut callee_indices = Vec::new();
    for_each_expression(caller.body, &mut |expression| {
        let is_passed_as_value = |callee: &Function| {
            matches!(expression, Expr::Path(path) if callee.is_named_by(&path.path))
                && !locals.0.contains(&callee.name)
        };
        let is_used =
            |callee: &Function| callee.is_called_by(expression) || is_passed_as_value(callee);
        callee_indices.extend((0..functions.len()).filter(|&index| is_used(&functions[index])));
    });
    callee_indices
}

/// The functions that are reachable from `start` by one or more calls. `callees` is the call
/// graph's adjacency list.
fn find_reachable(start: usize, callees: &[Vec<usize>]) -> Vec<usize> {
    let (mut reached, mut pending) = (Vec::new(), callees[start].clone());
    while let Some(next) = pending.pop() {
        if !reached.contains(&next) {
            reached.push(next);
            pending.extend(&callees[next]);
        }
    }
    reached
}

#[derive(Default)]
struct FunctionCollector<'a> {
    functions: Vec<Function<'a>>,
    owner: Option<String>,
}

impl<'a> FunctionCollector<'a> {
    fn add_function(&mut self, signature: &'a Signature, body: &'a Block, owner: Option<String>) {
        let name = signature.ident.to_string();
        let (is_recursive, is_in_search) = (false, false);
        self.functions.push(Function { name, signature, body, owner, is_recursive, is_in_search });
        self.visit_block(body);
    }

    fn with_owner(&mut self, owner: Option<String>, visit: impl FnOnce(&mut Self)) {
        let outer_owner = std::mem::replace(&mut self.owner, owner);
        visit(self);
        self.owner = outer_owner;
    }
}

impl<'a> Visit<'a> for FunctionCollector<'a> {
    fn visit_item_mod(&mut self, module: &'a syn::ItemMod) {
        if !is_test_only(&module.attrs) {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_fn(&mut self, function: &'a syn::ItemFn) {
        if !is_test_only(&function.attrs) {
            self.add_function(&function.sig, &function.block, None);
        }
    }

    fn visit_item_impl(&mut self, block: &'a syn::ItemImpl) {
        let name = match &*block.self_ty {
            Type::Path(type_path) => {
                type_path.path.segments.last().map(|last| last.ident.to_string())
            }
            _ => None,
        };
        self.with_owner(Some(name.unwrap_or_default()), |collector| {
            visit::visit_item_impl(collector, block)
        });
    }

    fn visit_item_trait(&mut self, item: &'a syn::ItemTrait) {
        self.with_owner(Some(item.ident.to_string()), |collector| {
            visit::visit_item_trait(collector, item)
        });
    }

    fn visit_impl_item_fn(&mut self, method: &'a syn::ImplItemFn) {
        self.add_function(&method.sig, &method.block, self.owner.clone());
    }

    fn visit_trait_item_fn(&mut self, method: &'a syn::TraitItemFn) {
        if let Some(body) = &method.default {
            self.add_function(&method.sig, body, self.owner.clone());
        }
    }
}

/// Whether `attributes` include `#[test]` or `#[cfg(test)]`.
pub fn is_test_only(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        other => other.path().is_ident("test"),
    })
}

#[cfg(test)]
mod tests {
    use crate::ast::Program;

    fn list_recursive_functions(code: &str) -> String {
        let program = Program::parse(code).unwrap();
        let functions = program.functions().into_iter().filter(|function| function.is_recursive);
        functions.map(|function| function.name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn recursion_is_detected_in_every_call_syntax() {
        assert_eq!(list_recursive_functions("fn top() { fn go() { go() } go() }"), "go");
        assert_eq!(
            list_recursive_functions("fn a() { b() } fn b() { crate::a() } fn c() { a() }"),
            "a b"
        );
        assert_eq!(list_recursive_functions("fn go(n: u8) { (0..n).for_each(go) }"), "go");
        assert_eq!(list_recursive_functions("fn go() { let _ = vec![go(); 2]; }"), "go");
        assert_eq!(list_recursive_functions("impl S { fn go(&self) { self.with(1).go() } }"), "go");
        assert_eq!(list_recursive_functions("impl S { fn go() { Self::go() } }"), "go");
    }

    #[test]
    fn a_different_item_with_the_same_name_is_not_recursion() {
        assert_eq!(list_recursive_functions("impl S { fn new() -> S { S(Vec::new()) } }"), "");
        assert_eq!(
            list_recursive_functions("impl S { fn len(&self) -> usize { self.items.len() } }"),
            ""
        );
        assert_eq!(list_recursive_functions("fn count() -> u8 { let count = 0; count }"), "");
        assert_eq!(
            list_recursive_functions("fn swap(a: &mut u8, b: &mut u8) { std::mem::swap(a, b) }"),
            ""
        );
        assert_eq!(list_recursive_functions("#[cfg(test)] mod tests { fn go() { go() } }"), "");
    }
}
