//! Resets a `static` at the start of an entry point, so that no state survives from the previous call.

use kata_core::Family;
use kata_source::ast::byte_range;
use syn::{Item, ItemStatic, StaticMutability};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, RELATED_LINE};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    let Some(first) = context.statements.first().filter(|_| context.is_entry_point) else { return };
    let mut insert_reset = |global: &ItemStatic, reset: String| {
        let question = format!(
            "begins a call. What does `{}` of line {RELATED_LINE} hold if this is not the first?",
            global.ident
        );
        let template = EditTemplate::new(
            EditKind::GlobalNotReset,
            Family::MissingUndo,
            first.range.start,
            question,
        )
        .with_related_offset(byte_range(&global.ident).start);
        edits.push(
            template
                .to_edit(Priority::Medium, [context.editor.insert_before(&first.range, &reset)]),
        );
    };
    for item in &context.program.file.items {
        match item {
            Item::Static(global) => insert_reset(global, format_reset(context, global)),
            Item::Macro(call) if call.mac.path.is_ident("thread_local") => {
                for item in call.mac.parse_body::<syn::File>().iter().flat_map(|file| &file.items) {
                    if let Item::Static(global) = item {
                        insert_reset(global, format!("{}.take();", global.ident));
                    }
                }
            }
            _ => {}
        }
    }
}

/// Returns the statement that resets `global`: a `static mut`, an atomic or else a mutex.
fn format_reset(context: &FunctionContext, global: &ItemStatic) -> String {
    let name = &global.ident;
    if matches!(global.mutability, StaticMutability::Mut(_)) {
        format!("unsafe {{ {name} = {} }};", context.node_text(&global.expr))
    } else if context.node_text(&global.ty).contains("Atomic") {
        format!("{name}.store(Default::default(), std::sync::atomic::Ordering::SeqCst);")
    } else {
        format!("*{name}.lock().unwrap() = Default::default();")
    }
}
