//! A best-first search that fixes a file's compile errors one at a time.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use kata_core::protocol::CheckRequest;
use kata_core::{Source, get_time_scale};
use kata_course::JudgeClient;
use kata_source::lessons::ErrorContext;
use kata_source::rustc::{self, Diagnostic, Level};
use kata_source::text_edit::{TextEdit, apply_edits_skipping_conflicts};
use kata_source::tokens::TokenizedCode;

use super::candidates::list_candidate_fixes;
use super::edit::{CandidateFix, EditSet};
use super::lambda_lift::LambdaLift;
use super::structural::restore_signature;
use crate::repair::{ProgressEvent, SearchProgress};

/// Each attempt is one run of rustc without code generation.
const MAX_ATTEMPTS: usize = 60;
/// [`MAX_ATTEMPTS`] normally ends the search. This is for a file that compiles slowly.
const WALL_TIMEOUT: Duration = Duration::from_secs(60);
/// The search ends when this many versions have compiled but failed the suite.
const MAX_FAILING_VERSIONS: usize = 4;
/// How many further occurrences of an error are fixed together with the first.
const MAX_OCCURRENCES: usize = 24;
/// The cost of continuing from an edit that did not reduce the distance.
const NO_PROGRESS_PENALTY: usize = 4;

/// A version of the file that compiles.
#[derive(Clone, Debug)]
pub struct FixedSource {
    /// The edited text.
    pub text: String,
    /// The same with the edits' newlines replaced by spaces, so that no line is added.
    pub line_preserving_text: String,
    /// Whether it passes the suite.
    pub passes: bool,
}

/// An edited version of the file.
struct SearchNode {
    text: String,
    /// See [`FixedSource::line_preserving_text`].
    line_preserving_text: String,
    /// The sum of the ranks and penalties of the edits that led here.
    cost: usize,
    /// The result of [`estimate_distance`] for the version that it was made from.
    parent_distance: usize,
}

impl SearchNode {
    /// The result has this node's cost. `distance` is this node's own.
    fn create_child(&self, edits: &[TextEdit], distance: usize) -> Self {
        // Both texts keep the same length, so the same ranges are valid in both.
        let single_line_edits: EditSet = (edits.iter())
            .map(|edit| TextEdit::replace(edit.range.clone(), edit.text.replace('\n', " ")))
            .collect();
        Self {
            text: apply_edits_skipping_conflicts(&self.text, edits),
            line_preserving_text: apply_edits_skipping_conflicts(
                &self.line_preserving_text,
                &single_line_edits,
            ),
            cost: self.cost,
            parent_distance: distance,
        }
    }

    fn into_fixed_source(self, passes: bool) -> FixedSource {
        FixedSource { text: self.text, line_preserving_text: self.line_preserving_text, passes }
    }
}

/// Returns a version of `source` that passes the suite, or else the one that compiles and passes
/// the most cases. `errors` are rustc's for `source`; none means that its signature is wrong.
pub fn find_compile_fix(
    client: &JudgeClient,
    source: &Source,
    errors: &[Diagnostic],
    on_progress: &mut dyn FnMut(ProgressEvent),
) -> Result<Option<FixedSource>> {
    let time_scale = get_time_scale().map_err(|message| anyhow!(message))?.max(1.0);
    let deadline = Instant::now() + WALL_TIMEOUT.mul_f64(time_scale);
    let to_source =
        |node: &SearchNode| Source { name: source.name.clone(), text: node.text.clone() };
    let root = SearchNode {
        text: source.text.clone(),
        line_preserving_text: source.text.clone(),
        cost: 0,
        parent_distance: usize::MAX,
    };
    let mut seen_texts = HashSet::from([source.text.clone()]);
    let mut queue = BTreeMap::new();
    let mut failing_versions: Vec<(usize, SearchNode)> = Vec::new();
    let mut node_to_expand = Some((root, errors.to_vec()));
    for tried_count in 0..MAX_ATTEMPTS {
        if let Some((node, errors)) = node_to_expand.take() {
            let distance = estimate_distance(&errors);
            let penalty = if distance < node.parent_distance { 0 } else { NO_PROGRESS_PENALTY };
            let children = (propose_edits(client, &to_source(&node), &errors)?.into_iter())
                .map(|edits| node.create_child(&edits, distance))
                .filter(|child| seen_texts.insert(child.text.clone()));
            for (rank, mut child) in children.enumerate() {
                child.cost += penalty + rank;
                queue.insert((child.cost + 3 * distance, tried_count, rank), child);
            }
        }
        let Some((_, node)) = queue.pop_first() else { break };
        let progress = SearchProgress { tried_count, scheduled_count: MAX_ATTEMPTS };
        on_progress(ProgressEvent::EditsTried(progress));
        if Instant::now() >= deadline {
            break;
        }
        let candidate = to_source(&node);
        let mut errors = client.compiler().collect_diagnostics(&candidate)?;
        errors.retain(|diagnostic| diagnostic.level == Level::Error);
        if !errors.is_empty() {
            node_to_expand = Some((node, errors));
            continue;
        }
        // Some errors appear only in code generation, or in the suite's call of the entry point.
        let worker = match client.compiler().compile(&candidate)? {
            Ok(worker) => worker,
            Err(error) => {
                node_to_expand = Some((node, error.diagnostics));
                continue;
            }
        };
        let request = client.default_check_request(worker.command(0), &candidate)?;
        let verdict = client.run_suite(CheckRequest { diagnose: false, ..request })?;
        if verdict.failure.is_none() {
            return Ok(Some(node.into_fixed_source(true)));
        }
        failing_versions.push((verdict.passed, node));
        if failing_versions.len() == MAX_FAILING_VERSIONS {
            break;
        }
    }
    let best = failing_versions.into_iter().rev().max_by_key(|(passed_count, _)| *passed_count);
    Ok(best.map(|(_, node)| node.into_fixed_source(false)))
}

/// Estimates how far a file with these `errors` is from compiling.
fn estimate_distance(errors: &[Diagnostic]) -> usize {
    // Parse errors hide type errors, which hide borrow errors.
    let count_remaining_phases =
        |error: &Diagnostic| match error.code.as_deref().unwrap_or_default() {
            "" if !error.mentions("lifetime") && !error.mentions("recursion limit") => 2,
            "" | "E0381" | "E0382" | "E0384" | "E0499" | "E0594" | "E0596" | "E0597" | "E0621" => 0,
            code => usize::from(!code.starts_with("E050")),
        };
    let remaining_phases = errors.iter().map(count_remaining_phases).max().unwrap_or(0);
    let distinct_errors: HashSet<_> =
        errors.iter().map(|error| (&error.message, error.type_mismatch())).collect();
    3 * remaining_phases + distinct_errors.len() + errors.len().min(6)
}

/// Returns each fix for the first error applied to all its occurrences, and then to the first only.
fn propose_edits(
    client: &JudgeClient,
    source: &Source,
    errors: &[Diagnostic],
) -> Result<Vec<EditSet>> {
    let code = TokenizedCode::new(&source.text);
    let entry_points = client.target().find_entry_points(&source.text)?;
    let Some(first_error) = rustc::first_error(errors) else {
        return Ok(restore_signature(&code, &client.target().read_stub()?).into_iter().collect());
    };
    let create_context = |error| ErrorContext::new(&code, error, errors, &entry_points);
    let Some(context) = create_context(first_error) else { return Ok(Vec::new()) };
    if let Some(lift) = LambdaLift::from_error(&context) {
        let probe = Source { name: source.name.clone(), text: lift.generate_probe() };
        return Ok(lift.propose_edits(&probe.text, &client.compiler().collect_diagnostics(&probe)?));
    }
    let fixes_by_occurrence: Vec<Vec<CandidateFix>> = (errors.iter())
        .filter(|error| {
            error.message == first_error.message && error.rendered != first_error.rendered
        })
        .take(MAX_OCCURRENCES)
        .filter_map(create_context)
        .map(|context| list_candidate_fixes(&context))
        .collect();
    let fixes = list_candidate_fixes(&context);
    let for_all_occurrences = fixes.iter().map(|fix| {
        let equivalent_fixes = (fixes_by_occurrence.iter())
            .filter_map(|others| others.iter().find(|other| other.strategy == fix.strategy));
        [fix].into_iter().chain(equivalent_fixes).flat_map(|fix| fix.edits.clone()).collect()
    });
    Ok(for_all_occurrences.chain(fixes.iter().map(|fix| fix.edits.clone())).collect())
}
