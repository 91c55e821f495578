//! Classifies how a search uses each variable, to distinguish its state from its results.

use std::collections::HashMap;

use syn::visit::{self, Visit};
use syn::{BinOp, Expr, FnArg, Item, Macro, Stmt};

use super::{Function, Program, bound_names, parse_macro_arguments, variable_name};

const INSERTING_METHODS: [&str; 7] =
    ["push", "push_back", "push_front", "push_str", "insert", "extend", "append"];
const QUERY_METHODS: [&str; 4] = ["len", "is_empty", "contains", "contains_key"];

/// Name components of variables that are meant to stay modified after a call returns.
const RESULT_OR_CACHE_WORDS: &str = "ans answer answers best cache dead failed memo out output res result \
    results solutions stats";

/// Whether the variable `name` suggests a result or a memoization cache.
pub fn is_result_or_cache_name(name: &str) -> bool {
    name.split('_')
        .any(|word| RESULT_OR_CACHE_WORDS.split(' ').any(|known_word| known_word == word))
}

/// The ways in which the search uses one variable.
#[derive(Clone, Copy, Default)]
pub struct UsageFlags {
    /// Its contents are copied, indexed, compared or borrowed.
    pub is_read: bool,
    /// Its length is read, or it is tested for membership.
    pub is_queried: bool,
    /// It is updated by a compound assignment of a non-literal, like a bitmask or a running sum.
    pub accumulates: bool,
    /// It has one element per depth, as in `board[row] = col`, which the next choice overwrites.
    pub is_overwritten: bool,
}

/// The [`UsageFlags`] of a file's variables and fields. Variables with the same name share an
/// entry.
pub struct VariableUsage {
    /// Whether the file has a recursive function.
    pub has_recursion: bool,
    flags_by_name: HashMap<String, UsageFlags>,
}

impl VariableUsage {
    /// Analyzes the recursive functions of `program`, and those that they call.
    pub fn from_program(program: &Program) -> Self {
        let functions = program.functions();
        let mut flags_by_name = HashMap::new();
        for function in functions.iter().filter(|function| function.is_in_search) {
            let parameters = function.signature.inputs.iter().flat_map(|input| match input {
                FnArg::Typed(typed) if function.is_recursive => bound_names(&typed.pat),
                _ => Vec::new(),
            });
            UsageCollector {
                functions: &functions,
                parameters: parameters.collect(),
                flags: &mut flags_by_name,
            }
            .visit_block(function.body);
        }
        Self {
            has_recursion: functions.iter().any(|function| function.is_recursive),
            flags_by_name,
        }
    }

    /// The flags of the variable or field `name`; all `false` if the search does not use it.
    pub fn flags_of(&self, name: &str) -> UsageFlags {
        self.flags_by_name.get(name).copied().unwrap_or_default()
    }
}

struct UsageCollector<'a> {
    functions: &'a [Function<'a>],
    parameters: Vec<String>,
    flags: &'a mut HashMap<String, UsageFlags>,
}

impl UsageCollector<'_> {
    /// Applies `set_flags` if `target` is a variable or a field, and otherwise visits its
    /// subexpressions.
    fn record_use(&mut self, target: &Expr, set_flags: impl FnOnce(&mut UsageFlags)) {
        match variable_name(target) {
            Some(name) => set_flags(self.flags.entry(name).or_default()),
            None => visit::visit_expr(self, target),
        }
    }

    fn is_parameter(&self, expression: &Expr) -> bool {
        match expression {
            Expr::Cast(cast) => self.is_parameter(&cast.expr),
            other => variable_name(other).is_some_and(|name| self.parameters.contains(&name)),
        }
    }
}

impl Visit<'_> for UsageCollector<'_> {
    fn visit_item(&mut self, _: &Item) {}

    fn visit_macro(&mut self, call: &Macro) {
        // Debug output does not count as a use.
        if !["print", "println", "eprint", "eprintln", "dbg"]
            .iter()
            .any(|name| call.path.is_ident(name))
        {
            parse_macro_arguments(call).iter().for_each(|argument| self.visit_expr(argument));
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(Expr::MethodCall(call), _)
                if INSERTING_METHODS.iter().any(|name| call.method == name) =>
            {
                self.record_use(&call.receiver, |_| ());
                call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            other => visit::visit_stmt(self, other),
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let is_recursive_call = self
            .functions
            .iter()
            .any(|function| function.is_recursive && function.is_called_by(expression));
        match expression {
            Expr::Call(call) if is_recursive_call => {
                call.args.iter().for_each(|argument| self.record_use(argument, |_| ()))
            }
            Expr::MethodCall(call) if is_recursive_call => {
                call.args.iter().for_each(|argument| self.record_use(argument, |_| ()));
            }
            Expr::MethodCall(call)
                if call.method == "insert"
                    || QUERY_METHODS.iter().any(|name| call.method == name) =>
            {
                self.record_use(&call.receiver, |flags| flags.is_queried = true);
                call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            // As in `return found.push(x)`, or in the arm of a `match`.
            Expr::MethodCall(call) if INSERTING_METHODS.iter().any(|name| call.method == name) => {
                self.record_use(&call.receiver, |_| ());
                call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            Expr::Binary(binary) if is_accumulation(&binary.op) => {
                let is_constant_step = matches!(*binary.right, Expr::Lit(_));
                self.record_use(&binary.left, |flags| flags.accumulates |= !is_constant_step);
                self.visit_expr(&binary.right);
            }
            Expr::Assign(assignment) => {
                match &*assignment.left {
                    Expr::Index(element)
                        if self.is_parameter(&element.index)
                            && !matches!(*assignment.right, Expr::Lit(_)) =>
                    {
                        self.record_use(&element.expr, |flags| flags.is_overwritten = true);
                    }
                    // Assigning to an element does not read the collection.
                    Expr::Index(element) if !matches!(*assignment.right, Expr::Lit(_)) => {
                        self.record_use(&element.expr, |_| ());
                        self.visit_expr(&element.index);
                    }
                    left => self.record_use(left, |_| ()),
                }
                self.visit_expr(&assignment.right);
            }
            other => self.record_use(other, |flags| flags.is_read = true),
        }
    }
}

fn is_accumulation(operator: &BinOp) -> bool {
    use BinOp::{AddAssign, BitAndAssign, BitOrAssign, BitXorAssign, SubAssign};
    matches!(
        operator,
        AddAssign(_) | SubAssign(_) | BitOrAssign(_) | BitAndAssign(_) | BitXorAssign(_)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn assigning_to_an_element_is_not_a_read() {
        let is_read = |statement: &str| {
            let code = format!("fn go(model: &mut [bool]) {{ {statement} go(model); }}");
            VariableUsage::from_program(&Program::parse(&code).unwrap()).flags_of("model").is_read
        };
        assert!(!is_read("model[slot(literal)] = literal > 0;"));
        assert!(is_read("model[slot(literal)] = !model[0];"));
    }
}
