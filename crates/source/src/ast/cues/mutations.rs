//! Finds and classifies the mutations in a function body.

use std::ops::Range;

use syn::{Expr, Lit, Member, UnOp};

use crate::ast::{Body, Expression, bound_names, call_arguments, split_binary};

const GROWING_METHODS: &str =
    "push push_back push_front push_str insert extend extend_from_slice append";
const SHRINKING_METHODS: &str = "pop pop_back pop_front pop_first pop_last truncate remove swap_remove clear retain drain split_off";
const WRITING_METHODS: &str = "set replace fill copy_from_slice clone_from take store";
const REORDERING_METHODS: &str = "swap reverse rotate_left rotate_right";
/// The maximum length of a chain of helper calls that is followed.
const MAX_HELPER_DEPTH: usize = 3;

/// How a variable is mutated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MutationKind {
    Grows,
    Shrinks,
    /// It is assigned this `bool` literal.
    SetsFlag(bool),
    /// It is assigned any other value.
    Writes,
    Adds,
    Subtracts,
    SetsBits,
    ClearsBits,
    /// The operation is its own inverse, like a swap or `^=`.
    Toggles,
}

impl MutationKind {
    /// Whether a mutation of this kind can reverse one of the kind `choice`.
    pub fn can_undo(self, choice: Self) -> bool {
        self != choice || matches!(self, Self::Writes | Self::Toggles)
    }
}

/// One mutation of a variable, a field or an element.
#[derive(Clone)]
pub struct Mutation<'a> {
    /// The variable or the field: `seen` for `self.seen[row]`.
    pub variable: String,
    /// The variable that the access path starts from: `self` for `self.seen[row]`.
    pub root: String,
    pub kind: MutationKind,
    /// The mutated expression.
    pub target: &'a Expr,
    /// The value that is assigned or inserted.
    pub value: Option<&'a Expr>,
    /// The byte range of the mutation, or of the call to the helper that performs it.
    pub range: Range<usize>,
}

impl<'a> Body<'a> {
    /// The mutations in source order. One in a non-recursive helper among `bodies` is located at
    /// the helper's call.
    pub(super) fn mutations(&self, bodies: &[Body<'a>]) -> Vec<Mutation<'a>> {
        self.find_mutations(bodies, MAX_HELPER_DEPTH)
    }

    fn find_mutations(&self, bodies: &[Body<'a>], remaining_depth: usize) -> Vec<Mutation<'a>> {
        let mut mutations = Vec::new();
        for expression in &self.expressions {
            match bodies.iter().find(|body| body.function.is_called_by(expression.node)) {
                None => mutations.extend(self.classify_mutation(expression)),
                Some(helper) if helper.function.is_recursive || remaining_depth == 0 => {}
                Some(helper) => {
                    let helper_mutations =
                        helper.find_mutations(bodies, remaining_depth - 1).into_iter();
                    mutations.extend(
                        helper_mutations
                            .filter_map(|mutation| helper.map_to_caller(mutation, expression)),
                    );
                }
            }
        }
        mutations
    }

    /// The mutation that `expression` itself performs, if any.
    fn classify_mutation(&self, expression: &Expression<'a>) -> Option<Mutation<'a>> {
        let is_listed = |names: &str, name: &str| names.split(' ').any(|listed| listed == name);
        let (target, kind, value) = match (expression.node, split_binary(self, expression.node)) {
            (Expr::Assign(assignment), _) => {
                let kind = match &*assignment.right {
                    Expr::Lit(syn::ExprLit { lit: Lit::Bool(flag), .. }) => {
                        MutationKind::SetsFlag(flag.value)
                    }
                    _ => MutationKind::Writes,
                };
                (&*assignment.left, kind, Some(&*assignment.right))
            }
            (_, Some((left, operator, right))) => {
                let kind = match operator {
                    "+=" | "*=" | "<<=" => MutationKind::Adds,
                    "-=" | "/=" | "%=" | ">>=" => MutationKind::Subtracts,
                    "|=" => MutationKind::SetsBits,
                    "&=" => MutationKind::ClearsBits,
                    "^=" => MutationKind::Toggles,
                    _ => return None,
                };
                (left, kind, Some(right))
            }
            (Expr::MethodCall(call), _) => {
                let kind = match call.method.to_string() {
                    name if is_listed(GROWING_METHODS, &name) => MutationKind::Grows,
                    name if is_listed(SHRINKING_METHODS, &name) => MutationKind::Shrinks,
                    name if is_listed(REORDERING_METHODS, &name) => MutationKind::Toggles,
                    name if name == "take" && !call.args.is_empty() => return None,
                    name if is_listed(WRITING_METHODS, &name) => MutationKind::Writes,
                    _ => return None,
                };
                (&*call.receiver, kind, call.args.last())
            }
            (Expr::Call(call), _) if self.node_text(&call.func).contains("mem::") => {
                (call.args.first()?, MutationKind::Writes, None)
            }
            _ => return None,
        };
        let (root, field) = split_access_path(target)?;
        let (variable, range) = (field.unwrap_or(root.clone()), expression.range.clone());
        Some(Mutation { variable, root, kind, target, value, range })
    }

    /// Renames this helper's `mutation` to the variables of `call`; `None` if the caller cannot
    /// observe it.
    fn map_to_caller(&self, mutation: Mutation<'a>, call: &Expression) -> Option<Mutation<'a>> {
        let argument = match call.node {
            Expr::MethodCall(call) if mutation.root == "self" => &call.receiver,
            node if self.is_passed_by_reference(&mutation.root) => {
                let mut names = self.parameters().map(|parameter| bound_names(&parameter.pat));
                let parameter_index = names.position(|names| names.contains(&mutation.root))?;
                *call_arguments(node).get(parameter_index)?
            }
            _ => return None,
        };
        let (root, field) = split_access_path(argument)?;
        let is_field = mutation.variable != mutation.root;
        let variable = if is_field { mutation.variable } else { field.unwrap_or(root.clone()) };
        Some(Mutation { variable, root, range: call.range.clone(), ..mutation })
    }

    /// Whether the parameter `name` is a reference or an `Rc`, so that the caller observes its
    /// mutations.
    pub(super) fn is_passed_by_reference(&self, name: &str) -> bool {
        let receiver = self.function.signature.receiver().filter(|_| name == "self");
        let mut matching_parameters =
            self.parameters().filter(|parameter| bound_names(&parameter.pat) == [name]);
        receiver.is_some_and(|receiver| self.node_text(receiver).starts_with('&'))
            || matching_parameters.any(|parameter| {
                self.node_text(&parameter.ty).starts_with('&')
                    || self.node_text(&parameter.ty).contains("Rc<")
            })
    }
}

/// The root variable of `expression`, and the last named field in its access path.
fn split_access_path(expression: &Expr) -> Option<(String, Option<String>)> {
    match expression {
        Expr::Path(path) => Some((path.path.get_ident()?.to_string(), None)),
        Expr::Field(field) => {
            let (root, outer_field) = split_access_path(&field.base)?;
            match &field.member {
                Member::Named(name) => Some((root, Some(name.to_string()))),
                Member::Unnamed(_) => Some((root, outer_field)),
            }
        }
        Expr::Index(element) => split_access_path(&element.expr),
        Expr::Reference(reference) => split_access_path(&reference.expr),
        Expr::Paren(inner) => split_access_path(&inner.expr),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => split_access_path(&unary.expr),
        Expr::MethodCall(call) if call.method != "clone" => split_access_path(&call.receiver),
        Expr::Tuple(tuple) => split_access_path(tuple.elems.first()?),
        _ => None,
    }
}
