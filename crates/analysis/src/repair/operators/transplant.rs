//! Transplants code fragments from donor functions, renamed to use the edited function's variables.
//!
//! The donors are the kata's reference solutions and the edited file itself. `fragments` extracts
//! the fragments, `variables` matches variables by usage, `adaptation` renames them, and
//! `placement` turns the results into edits.

mod adaptation;
mod fragments;
mod placement;
mod precedence;
mod variables;

use std::collections::{BTreeSet, HashMap, HashSet};

use adaptation::DonorFunction;
use kata_source::ast::Program;
use placement::Transplant;

use super::literal_collector::collect_text_literals;
use crate::repair::edit::{CandidateEdit, Priority};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::{FunctionContext, for_each_function};

/// How many transplants of one kind get each priority, best first. The rest are dropped.
const PRIORITY_QUOTAS: [(Priority, usize); 3] =
    [(Priority::Medium, 4), (Priority::Low, 16), (Priority::VeryLow, 20)];
/// Multiplies the quotas for replacements, which far outnumber insertions.
const REPLACEMENT_QUOTA_FACTOR: usize = 4;

/// The functions and literals that can be transplanted.
#[derive(Default)]
pub struct DonorPool {
    functions: Vec<DonorFunction>,
    text_literals: BTreeSet<String>,
}

impl DonorPool {
    /// Collects the donors from the source files `texts`, skipping any that does not parse.
    pub fn from_sources<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut pool = Self::default();
        for program in texts.into_iter().filter_map(|text| Program::parse(text).ok()) {
            pool.text_literals.extend(collect_text_literals(&program));
            for_each_function(&program, &[], |context| {
                pool.functions.push(DonorFunction::new(context))
            });
        }
        pool
    }

    /// The source text of the donors' character, byte and string literals.
    pub(super) fn text_literals(&self) -> &BTreeSet<String> {
        &self.text_literals
    }

    /// Returns the possible transplants into the function of `context`, for [`select_best`].
    pub(super) fn propose_transplants(&self, context: &FunctionContext) -> Vec<Transplant> {
        let host_variables = variables::collect_variables(context);
        let mut fragments: Vec<_> = self
            .functions
            .iter()
            .flat_map(|donor| donor.adapt_fragments(context, &host_variables))
            .collect();
        fragments.sort_by(|left, right| right.match_score.total_cmp(&left.match_score));
        let mut seen = HashSet::new();
        fragments.retain(|fragment| seen.insert((fragment.original.slot, fragment.code.clone())));
        placement::place_fragments(context, &fragments)
    }
}

/// Keeps the highest-scoring `transplants` of each edit kind, and assigns their priorities by rank.
pub(super) fn select_best(mut transplants: Vec<Transplant>) -> Vec<CandidateEdit> {
    transplants.sort_by(|left, right| right.score.total_cmp(&left.score));
    let mut counts: HashMap<EditKind, usize> = HashMap::new();
    let assign_priority = |Transplant { edit, .. }| {
        let count = counts.entry(edit.kind).or_default();
        let rank = std::mem::replace(count, *count + 1);
        let factor =
            if edit.kind == EditKind::WrongExpression { REPLACEMENT_QUOTA_FACTOR } else { 1 };
        let mut priorities = PRIORITY_QUOTAS
            .iter()
            .flat_map(|&(priority, quota)| std::iter::repeat_n(priority, quota));
        Some(CandidateEdit { priority: priorities.nth(rank / factor)?, ..edit })
    };
    transplants.into_iter().filter_map(assign_priority).collect()
}
