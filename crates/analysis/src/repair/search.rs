//! A best-first search over patches: single edits first, then extensions of the closest patches.

mod disabled_blocks;
mod frontier;
mod patch;
mod request;
mod result;

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use anyhow::Result;
use disabled_blocks::{CodeBlock, DisabledBlockDetector};
use frontier::{Frontier, MAX_PATCH_EDITS, Node, ROOT};
use kata_source::ast::Program;
use kata_source::text_edit::TextEdit;
pub use patch::Patch;
pub use request::{RepairRequest, SearchBudget};
pub use result::{PartialRepair, SearchProgress, SearchResult};

use crate::repair::operators::{self, DonorPool};
use crate::repair::ranking::rank_edits;
use crate::repair::scorer::{Score, Scorer};

/// The CPU time that is charged for proposing the edits of one file, on the reference machine.
const PROPOSAL_TIME: Duration = Duration::from_millis(150);
/// How much a patch's distance may exceed its parent's. A correct first edit can expose a second bug.
const MAX_REGRESSION_FACTOR: f64 = 1.3;
/// The fraction of its parent's distance that a patch is given if it fails only the full suite.
const NEAR_MISS_DISTANCE_FACTOR: f64 = 0.05;
/// The cost, in the units of `ranking`, that each edit after the first adds to a patch.
const ADDITIONAL_EDIT_COST: i32 = 10;
/// The largest cost reduction for an edit that also reduced the distance when applied alone.
const SOLO_IMPROVEMENT_BONUS: f64 = 45.0;

/// The outcome of verifying a patch that has a perfect score.
#[derive(PartialEq, Eq)]
enum Verification {
    Repair,
    /// It passes only because some block is never executed.
    DisablesBlock,
    FailsFullSuite,
}

struct Search<'a> {
    request: &'a RepairRequest<'a>,
    scorer: &'a dyn Scorer,
    on_progress: &'a mut dyn FnMut(&SearchResult),
    donors: DonorPool,
    detector: DisabledBlockDetector<'a>,
    frontier: Frontier,
    /// The distance of each evaluated single edit; `None` if it does not compile.
    solo_distances: HashMap<Vec<TextEdit>, Option<f64>>,
    /// The evaluated patches. Different orders of edits can produce the same one.
    evaluated: HashSet<Vec<TextEdit>>,
    /// The CPU time that has been charged for proposing edits.
    proposal_time: Duration,
    result: SearchResult,
}

/// Searches for the fewest and likeliest edits that make the file of `request` pass, as judged by
/// `scorer`. Calls `on_progress` with the result so far after each candidate.
pub fn search_for_repair(
    request: &RepairRequest,
    scorer: &dyn Scorer,
    on_progress: &mut dyn FnMut(&SearchResult),
) -> Result<SearchResult> {
    let mut search = Search {
        request,
        scorer,
        on_progress,
        donors: DonorPool::from_sources(
            request.approaches.iter().map(String::as_str).chain([request.text]),
        ),
        detector: DisabledBlockDetector::new(request.text),
        frontier: Frontier::new(request.text),
        solo_distances: HashMap::new(),
        evaluated: HashSet::new(),
        proposal_time: Duration::ZERO,
        result: SearchResult::default(),
    };
    while let Some((node_index, batch_size)) = search.select_next_batch() {
        if search.budget_fraction_used() >= 1.0 {
            search.result.is_budget_exhausted = true;
            break;
        }
        search.expand_node(node_index, batch_size)?;
    }
    Ok(search.result)
}

impl Search<'_> {
    fn budget_fraction_used(&self) -> f64 {
        match self.request.budget {
            SearchBudget::SingleEdits(_) => 0.0,
            SearchBudget::CpuTime(budget) if budget.is_zero() => 1.0,
            SearchBudget::CpuTime(budget) => {
                (self.scorer.cpu_time_used() + self.proposal_time).div_duration_f64(budget)
            }
        }
    }

    /// Returns the index of the node to expand and its batch size, or `None` if the search is over.
    fn select_next_batch(&self) -> Option<(usize, usize)> {
        match self.request.budget {
            _ if self.result.repair.is_some() => None,
            SearchBudget::SingleEdits(count) => {
                (self.frontier.root().batch_count == 0).then_some((ROOT, count))
            }
            SearchBudget::CpuTime(_) => self.frontier.select_batch(self.budget_fraction_used()),
        }
    }

    /// Evaluates the next `batch_size` children of the node at `node_index`.
    fn expand_node(&mut self, node_index: usize, batch_size: usize) -> Result<()> {
        let mut pending = self.frontier.nodes[node_index]
            .pending
            .take()
            .unwrap_or_else(|| self.propose_children(node_index));
        let mut batch: Vec<(i32, Patch)> = pending.drain(..batch_size.min(pending.len())).collect();
        self.result.progress.scheduled_count += batch.len();
        let node = &mut self.frontier.nodes[node_index];
        node.pending = Some(pending);
        node.batch_count += 1;
        let max_distance = if node_index == ROOT && node.batch_count == 1 {
            // The first batch also scores the original file.
            batch.insert(0, (0, Patch::default()));
            1.0
        } else if node.patch.edits.len() + 1 == MAX_PATCH_EDITS {
            0.0
        } else {
            node.score.distance * MAX_REGRESSION_FACTOR
        };

        let text = node.patch.apply_to(self.request.text);
        let changes: Vec<&[TextEdit]> =
            batch.iter().map(|(_, patch)| patch.last_change()).collect();
        let scorer = self.scorer;
        scorer.score_each(&text, &changes, max_distance, &mut |index, score| {
            let (edit_cost, patch) = &batch[index];
            let flow = self.handle_score(node_index, *edit_cost, patch, score)?;
            (self.on_progress)(&self.result);
            Ok(flow)
        })
    }

    /// Returns the patches that add one edit to the node at `node_index`, likeliest first, each
    /// with the cost of that edit.
    fn propose_children(&mut self, node_index: usize) -> VecDeque<(i32, Patch)> {
        self.proposal_time += PROPOSAL_TIME.mul_f64(kata_core::get_machine_scale());
        let (patch, root_distance) =
            (&self.frontier.nodes[node_index].patch, self.frontier.root().score.distance);
        let text = patch.apply_to(self.request.text);
        let Ok(program) = Program::parse(&text) else { return VecDeque::new() };
        let edits = operators::propose_edits(&program, &self.request.entry_points, &self.donors);
        let to_child = |(cost, edit)| {
            let child = patch.with_edit(&edit)?;
            let solo_improvement = match self.solo_distances.get(&child.edits.last()?.text_edits) {
                // An edit that does not compile alone is dropped.
                Some(distance) => (1.0 - (*distance)? / root_distance).max(0.0),
                None => 0.0,
            };
            let bonus = (SOLO_IMPROVEMENT_BONUS * solo_improvement.sqrt()) as i32;
            (!self.evaluated.contains(&child.to_text_edits())).then_some((
                cost - bonus,
                cost,
                child,
            ))
        };
        let signals = self.request.signals.without_addressed_causes(&patch.edits);
        let mut children: Vec<_> =
            rank_edits(&text, edits, &signals).into_iter().filter_map(to_child).collect();
        children.sort_by_key(|&(adjusted_cost, ..)| adjusted_cost);
        children.into_iter().map(|(_, cost, child)| (cost, child)).collect()
    }

    /// Processes the `score` of `patch`, which adds an edit of `edit_cost` to the node at `parent_index`.
    fn handle_score(
        &mut self,
        parent_index: usize,
        edit_cost: i32,
        patch: &Patch,
        score: Option<Score>,
    ) -> Result<ControlFlow<()>> {
        let Some(edit) = patch.edits.last() else {
            // The original file is known to fail, even if it passes the scorer's subset of cases.
            if let Some(score) = score {
                self.frontier.nodes[ROOT].score =
                    Score { distance: score.distance.max(f64::EPSILON), ..score };
            }
            return Ok(Continue(()));
        };
        self.result.progress.tried_count += 1;
        self.evaluated.insert(patch.to_text_edits());
        if parent_index == ROOT {
            self.solo_distances.insert(edit.text_edits.clone(), score.map(|score| score.distance));
        }
        match score {
            Some(score) if score.is_perfect() => {
                let distance =
                    self.frontier.nodes[parent_index].score.distance * NEAR_MISS_DISTANCE_FACTOR;
                if self.verify_patch(patch)? == Verification::FailsFullSuite {
                    self.record_child(parent_index, edit_cost, patch, Score { distance, ..score });
                }
            }
            Some(score) => self.record_child(parent_index, edit_cost, patch, score),
            None => {}
        }
        if self.result.repair.is_some() || self.budget_fraction_used() >= 1.0 {
            self.result.is_budget_exhausted = self.result.repair.is_none();
            return Ok(Break(()));
        }
        Ok(Continue(()))
    }

    /// Adds a `patch` that is no repair to the frontier if it is worth extending, and makes it the
    /// partial repair if it is the best so far.
    fn record_child(&mut self, parent_index: usize, edit_cost: i32, patch: &Patch, score: Score) {
        let (root, parent) = (self.frontier.root(), &self.frontier.nodes[parent_index]);
        // An undo that the evidence supports may have no visible effect until another bug is fixed.
        let is_supported_undo =
            edit_cost < 0 && patch.edits.last().is_some_and(|edit| edit.is_likely_undo_fix());
        let is_unchanged = score.behavior_hash == parent.score.behavior_hash;
        let is_regression = score.distance > parent.score.distance * MAX_REGRESSION_FACTOR;
        if (is_unchanged || is_regression) && !is_supported_undo {
            return;
        }
        let cost = parent.cost
            + edit_cost
            + if parent.patch.edits.is_empty() { 0 } else { ADDITIONAL_EDIT_COST };
        let node = Node::new(patch.clone(), score, cost);
        if node.improves_on(parent) && self.frontier.is_best_improvement(&node) {
            self.result.partial = Some(PartialRepair {
                patch: patch.clone(),
                remaining_distance_ratio: score.distance / root.score.distance,
            });
        }
        if is_supported_undo || !self.frontier.is_redundant(&node) {
            self.frontier.nodes.push(node);
        }
    }

    /// Minimizes `patch`, which has a perfect score, and stores it as the repair if it is one.
    fn verify_patch(&mut self, patch: &Patch) -> Result<Verification> {
        let patch = self.minimize_patch(patch.clone())?;
        let root_score = self.frontier.root().score;
        if !patch.edits.iter().all(|edit| edit.is_likely_undo_fix())
            && let Some(block) = self.detector.find_disabled_block(
                self.scorer,
                &patch.to_text_edits(),
                root_score,
            )?
        {
            self.record_faulty_block(&block);
            return Ok(Verification::DisablesBlock);
        }
        if !self.scorer.passes_suite(&patch.apply_to(self.request.text))? {
            return Ok(Verification::FailsFullSuite);
        }
        self.result.repair = Some(patch);
        Ok(Verification::Repair)
    }

    /// Removes the edits of `patch` without which the file still passes.
    fn minimize_patch(&self, patch: Patch) -> Result<Patch> {
        // Without its last edit it is the parent patch, which is known to fail.
        let subsets: Vec<Patch> = (0..patch.edits.len().saturating_sub(1))
            .map(|index| patch.without_edit(index))
            .collect();
        let changes: Vec<Vec<TextEdit>> = subsets.iter().map(Patch::to_text_edits).collect();
        let scores = self.scorer.score_all(self.request.text, &changes, 0.0)?;
        for (subset, score) in subsets.into_iter().zip(scores) {
            if score.is_some_and(|score| score.is_perfect())
                && self.scorer.passes_suite(&subset.apply_to(self.request.text))?
            {
                return self.minimize_patch(subset);
            }
        }
        Ok(patch)
    }

    /// Records the first `block` without which the tests pass. It contains a bug, so the edits in
    /// its function are preferred.
    fn record_faulty_block(&mut self, block: &CodeBlock) {
        if self.result.faulty_block_offset.is_none() {
            self.result.faulty_block_offset = Some(block.range.start);
            self.frontier.prioritize_range(&block.function_range);
        }
    }
}
