//! Adapts a donor's fragments to the host, the function being edited, by renaming their variables.

use super::fragments::{Fragment, extract_fragments};
use super::precedence;
use super::variables::{Variable, collect_variables};
use crate::repair::function_context::FunctionContext;

/// How many matches are kept for each variable, and how many renamings for each fragment.
const BEAM_WIDTH: usize = 3;
/// Added to the match score if the donor and the host are both recursive, or both not.
const SAME_RECURSIVENESS_BONUS: f64 = 0.3;
/// The mean similarity that a fragment without variables is given.
const NO_VARIABLES_SIMILARITY: f64 = 0.5;
const NEGATED_COMPARISONS: [(&str, &str); 3] = [(" == ", " != "), (" < ", " >= "), (" > ", " <= ")];

/// A function whose fragments can be transplanted.
pub struct DonorFunction {
    variables: Vec<Variable>,
    fragments: Vec<Fragment>,
    is_recursive: bool,
}

/// A fragment that is written with the host's variables.
pub struct AdaptedFragment<'a> {
    pub original: &'a Fragment,
    pub code: String,
    /// The host's variables that `code` uses, in order of first use.
    pub variables: Vec<&'a Variable>,
    /// How well the variables and the two functions match, from 0 to 1.3.
    pub match_score: f64,
}

impl DonorFunction {
    /// Extracts the variables and fragments of the function of `context`.
    pub fn new(context: &FunctionContext) -> Self {
        let variables = collect_variables(context);
        let fragments = extract_fragments(context, &variables);
        Self { variables, fragments, is_recursive: context.function.is_recursive }
    }

    /// Returns the best renamings of each fragment to `host_variables`, the variables of `host`.
    pub fn adapt_fragments<'a>(
        &'a self,
        host: &FunctionContext,
        host_variables: &'a [Variable],
    ) -> Vec<AdaptedFragment<'a>> {
        let find_matches = |donor_variable: &Variable| {
            let scored = host_variables
                .iter()
                .filter_map(|variable| Some((donor_variable.similarity(variable)?, variable)));
            keep_best(scored.collect(), BEAM_WIDTH)
        };
        let matches: Vec<_> = self.variables.iter().map(find_matches).collect();
        let bonus = if self.is_recursive == host.function.is_recursive {
            SAME_RECURSIVENESS_BONUS
        } else {
            0.0
        };
        let mut adapted = Vec::new();
        for fragment in &self.fragments {
            for (similarity_sum, variables) in search_renamings(fragment, &matches) {
                let names: Vec<&str> =
                    variables.iter().map(|variable| variable.name.as_str()).collect();
                let mean_similarity = match variables.len() {
                    0 => NO_VARIABLES_SIMILARITY,
                    count => similarity_sum / count as f64,
                };
                let (code, match_score) =
                    (fragment.render(&names), mean_similarity.min(1.0) + bonus);
                adapted.push(AdaptedFragment { original: fragment, code, variables, match_score });
            }
        }
        adapted
    }
}

/// Assigns distinct host variables to those of `fragment`, by beam search. `matches` holds the scored
/// host variables for each donor variable. Each result has the sum of its scores.
fn search_renamings<'a>(
    fragment: &Fragment,
    matches: &[Vec<(f64, &'a Variable)>],
) -> Vec<(f64, Vec<&'a Variable>)> {
    let mut beam: Vec<(f64, Vec<&Variable>)> = vec![(0.0, Vec::new())];
    for &variable_index in &fragment.variable_indices {
        let mut extended = Vec::new();
        for (sum, assigned) in &beam {
            for &(similarity, variable) in &matches[variable_index] {
                if !assigned.iter().any(|&other| std::ptr::eq(other, variable)) {
                    extended.push((sum + similarity, [assigned, &[variable][..]].concat()));
                }
            }
        }
        beam = keep_best(extended, BEAM_WIDTH);
    }
    beam
}

/// Returns the `max_count` items of `scored` with the highest scores, best first. Ties keep their order.
pub fn keep_best<T>(mut scored: Vec<(f64, T)>, max_count: usize) -> Vec<(f64, T)> {
    scored.sort_by(|left, right| right.0.total_cmp(&left.0));
    scored.truncate(max_count);
    scored
}

impl AdaptedFragment<'_> {
    /// Whether all of its variables are accessible where `scope` lists the local ones.
    pub fn is_in_scope(&self, scope: &[String]) -> bool {
        self.variables.iter().all(|variable| variable.is_in_scope(scope))
    }

    /// Returns its code, in parentheses if its precedence is below `min_precedence`.
    pub fn format_operand(&self, min_precedence: u8) -> String {
        if self.original.precedence < min_precedence {
            format!("({})", self.code)
        } else {
            self.code.clone()
        }
    }

    /// Returns the logical negation of its code.
    pub fn format_negation(&self) -> String {
        let mut pairs = NEGATED_COMPARISONS
            .iter()
            .flat_map(|&(first, second)| [(first, second), (second, first)]);
        let comparison = pairs.find(|(operator, _)| self.code.contains(operator));
        match (self.code.strip_prefix('!'), comparison) {
            (_, Some((operator, negated)))
                if self.original.precedence == precedence::COMPARISON =>
            {
                self.code.replacen(operator, negated, 1)
            }
            (Some(operand), _) => operand.to_owned(),
            _ => format!("!{}", self.format_operand(precedence::UNARY)),
        }
    }
}
