//! Traversals and name extraction on `syn` nodes.

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Item, Macro, Member, Pat, PatIdent, Token, UnOp};

/// Calls `callback` on each expression of `block` in pre-order, including macro arguments and
/// excluding nested items.
pub fn for_each_expression(block: &Block, callback: &mut dyn FnMut(&Expr)) {
    struct ExpressionVisitor<'a>(&'a mut dyn FnMut(&Expr));
    impl Visit<'_> for ExpressionVisitor<'_> {
        fn visit_item(&mut self, _: &Item) {}

        fn visit_expr(&mut self, expression: &Expr) {
            (self.0)(expression);
            visit::visit_expr(self, expression);
        }

        fn visit_macro(&mut self, call: &Macro) {
            parse_macro_arguments(call).iter().for_each(|argument| self.visit_expr(argument));
        }
    }
    ExpressionVisitor(callback).visit_block(block);
}

/// The arguments of a macro `call` such as `vec!` or `format!`; empty if they are not expressions.
pub fn parse_macro_arguments(call: &Macro) -> Vec<Expr> {
    let comma_separated = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
    comma_separated
        .map(Vec::from_iter)
        .or_else(|_| {
            call.parse_body_with(Punctuated::<Expr, Token![;]>::parse_terminated)
                .map(Vec::from_iter)
        })
        .unwrap_or_default()
}

/// The variable names that `pattern` binds.
pub fn bound_names(pattern: &Pat) -> Vec<String> {
    let mut collector = BindingCollector::default();
    collector.visit_pat(pattern);
    collector.0
}

/// Collects the variable names of every pattern that it visits.
#[derive(Default)]
pub(super) struct BindingCollector(pub Vec<String>);

impl Visit<'_> for BindingCollector {
    fn visit_pat_ident(&mut self, pattern: &PatIdent) {
        let name = pattern.ident.to_string();
        // `None` parses as a binding.
        if !name.starts_with(char::is_uppercase) {
            self.0.push(name);
        }
        visit::visit_pat_ident(self, pattern);
    }
}

/// The variable or field that `expression` refers to: `seen` for `&mut *self.seen`.
pub fn variable_name(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Path(path) => path.path.get_ident().map(ToString::to_string),
        Expr::Field(field) => Some(match &field.member {
            Member::Named(name) => name.to_string(),
            Member::Unnamed(position) => position.index.to_string(),
        }),
        Expr::Reference(reference) => variable_name(&reference.expr),
        Expr::Paren(inner) => variable_name(&inner.expr),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => variable_name(&unary.expr),
        Expr::MethodCall(call) if call.method == "borrow" || call.method == "borrow_mut" => {
            variable_name(&call.receiver)
        }
        _ => None,
    }
}
