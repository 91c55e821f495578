//! The mutation operators, which propose small edits from a file's syntax tree.
//!
//! Each module with a `propose_edits` function is an operator. Operators recognize the structure
//! of a backtracking search, and none is specific to a kata. They need not produce valid code: the
//! scorer discards the candidates that do not compile.

mod arithmetic;
mod deletions;
mod direction_tables;
mod exclusions;
mod exits;
mod formulas;
mod globals;
mod iteration_order;
mod literal_collector;
mod literals;
mod loops;
mod memoization;
mod missing_checks;
mod number_position;
mod off_by_one;
mod output_format;
mod ownership;
mod similar_tokens;
mod sorting;
mod state_change;
mod statement_order;
#[cfg(test)]
mod tests;
mod transplant;
mod uncalled_functions;
mod undo;
mod variables;

use exclusions::Exclusions;
use kata_source::ast::Program;
pub use transplant::DonorPool;

use crate::repair::edit::CandidateEdit;
use crate::repair::function_context::{FunctionContext, for_each_function};

/// Appends the candidate edits for one function.
type Operator = fn(&FunctionContext, &mut Vec<CandidateEdit>);

/// The operators that apply to each function. Their order breaks ties between edits of equal rank.
const FUNCTION_OPERATORS: &[Operator] = &[
    undo::propose_edits,
    uncalled_functions::propose_edits,
    similar_tokens::propose_edits,
    missing_checks::propose_edits,
    loops::propose_edits,
    sorting::propose_edits,
    exits::propose_edits,
    arithmetic::propose_edits,
    off_by_one::propose_edits,
    variables::propose_edits,
    formulas::propose_edits,
    memoization::propose_edits,
    iteration_order::propose_edits,
    output_format::propose_edits,
    statement_order::propose_edits,
    ownership::propose_edits,
    globals::propose_edits,
    deletions::propose_edits,
];

/// Once this many edits exist, the remaining functions are skipped: no search would reach theirs.
const MAX_EDITS: usize = 20_000;

/// Returns the unranked edits of all operators for `program`.
///
/// `entry_points` names the functions that the suite calls, whose signatures must not change.
/// `donors` supplies the code fragments and literals to transplant.
pub fn propose_edits(
    program: &Program,
    entry_points: &[String],
    donors: &DonorPool,
) -> Vec<CandidateEdit> {
    let mut edits = direction_tables::propose_edits(program);
    edits.extend(literals::propose_edits(program, entry_points, donors.text_literals()));
    let (mut transplants, mut exclusions) = (Vec::new(), Exclusions::default());
    for_each_function(program, entry_points, |context| {
        if edits.len() < MAX_EDITS {
            FUNCTION_OPERATORS.iter().for_each(|operator| operator(context, &mut edits));
            transplants.extend(donors.propose_transplants(context));
        }
        exclusions.scan_function(context);
    });
    edits.extend(transplant::select_best(transplants));
    edits.retain(|edit| exclusions.allows(edit));
    edits
}
