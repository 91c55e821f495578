//! Holds the nodes of the search, and selects which one to expand next.

use std::collections::VecDeque;
use std::ops::Range;

use kata_source::line_index::LineIndex;

use super::patch::Patch;
use crate::repair::scorer::Score;

/// The index of the node for the unpatched file.
pub const ROOT: usize = 0;
/// The largest number of edits in a repair.
pub const MAX_PATCH_EDITS: usize = 3;

/// The repair is usually among the first edits, while larger batches spend less time on linking.
const ROOT_BATCH_SIZES: [usize; 3] = [48, 160, 320];
const DEFAULT_BATCH_SIZE: usize = 160;
/// The fraction of the budget that is spent on single edits before edits are combined.
const SINGLE_EDIT_BUDGET_FRACTION: f64 = 0.5;
/// After that, one batch in this many still evaluates the root's remaining single edits.
const ROOT_BATCH_INTERVAL: usize = 3;
/// How many nodes may have the same behavior.
const MAX_EQUIVALENT_NODES: usize = 2;
/// The cost reduction, in the units of `ranking`, for a node whose last edit is in a faulty function.
const FAULTY_FUNCTION_BONUS: i32 = 25;

// The terms of a node's selection key, in which 1 is the root's distance.
const PENALTY_PER_COST_UNIT: f64 = 0.008;
const PENALTY_PER_BATCH: f64 = 0.3;
/// Applies once for each expanded node whose last edit is on the same line.
const SAME_LINE_PENALTY: f64 = 0.15;

/// A patched file, to which further edits may be added.
pub struct Node {
    pub patch: Patch,
    pub score: Score,
    /// The total ranking cost of its edits.
    pub cost: i32,
    /// Its unevaluated children, each with the cost of its last edit; `None` until they are proposed.
    pub pending: Option<VecDeque<(i32, Patch)>>,
    /// How many batches of its children have started.
    pub batch_count: usize,
}

impl Node {
    /// Creates a node whose children have not been proposed.
    pub fn new(patch: Patch, score: Score, cost: i32) -> Self {
        Self { patch, score, cost, pending: None, batch_count: 0 }
    }

    /// Whether it has a smaller distance than `ancestor`, or fixes the first failing case.
    pub fn improves_on(&self, ancestor: &Self) -> bool {
        self.score.distance < ancestor.score.distance || self.score.fixes_first_failure
    }

    fn is_expandable(&self) -> bool {
        self.patch.edits.len() < MAX_PATCH_EDITS
            && self.pending.as_ref().is_none_or(|pending| !pending.is_empty())
    }
}

/// All the nodes that the search has kept.
pub struct Frontier {
    /// In order of discovery, starting with [`ROOT`].
    pub nodes: Vec<Node>,
    /// The lines of the unpatched file.
    lines: LineIndex,
}

impl Frontier {
    /// Creates a frontier with only the root, for the file `text`. The root's score is a placeholder.
    pub fn new(text: &str) -> Self {
        let score = Score { distance: 1.0, behavior_hash: 0, fixes_first_failure: false };
        Self { nodes: vec![Node::new(Patch::default(), score, 0)], lines: LineIndex::new(text) }
    }

    /// The node for the unpatched file.
    pub fn root(&self) -> &Node {
        &self.nodes[ROOT]
    }

    /// Returns the index of the node to expand and how many of its children to evaluate, or `None`
    /// if no node is expandable. `budget_fraction_used` runs from 0 to 1.
    pub fn select_batch(&self, budget_fraction_used: f64) -> Option<(usize, usize)> {
        let root = self.root();
        if root.is_expandable() && budget_fraction_used < SINGLE_EDIT_BUDGET_FRACTION {
            // An evidently missing undo that helps is extended early, once.
            let is_helpful_undo = |node: &Node| {
                let is_closer = node.score.distance < root.score.distance;
                matches!(&node.patch.edits[..], [edit] if is_closer && edit.is_likely_undo_fix())
            };
            return Some(match self.nodes.iter().position(is_helpful_undo) {
                Some(index) if root.batch_count > 1 && self.nodes[index].batch_count == 0 => {
                    (index, DEFAULT_BATCH_SIZE)
                }
                _ => (ROOT, ROOT_BATCH_SIZES[root.batch_count.min(ROOT_BATCH_SIZES.len() - 1)]),
            });
        }
        let total_batch_count: usize = self.nodes.iter().map(|node| node.batch_count).sum();
        if root.is_expandable() && total_batch_count.is_multiple_of(ROOT_BATCH_INTERVAL) {
            return Some((ROOT, DEFAULT_BATCH_SIZE));
        }
        Some((self.find_best_expandable()?, DEFAULT_BATCH_SIZE))
    }

    /// Whether `node` has a lower estimate than every kept node that improves on the root.
    pub fn is_best_improvement(&self, node: &Node) -> bool {
        let mut improvements =
            self.nodes[ROOT + 1..].iter().filter(|other| other.improves_on(self.root()));
        improvements.all(|other| self.estimate_node(node) < self.estimate_node(other))
    }

    /// Whether the frontier has enough nodes that behave like `node`.
    pub fn is_redundant(&self, node: &Node) -> bool {
        let equivalent =
            self.nodes.iter().filter(|other| other.score.behavior_hash == node.score.behavior_hash);
        equivalent.count() >= MAX_EQUIVALENT_NODES
    }

    /// Prefers the nodes and pending children whose last edit is in `range` of the unpatched file.
    pub fn prioritize_range(&mut self, range: &Range<usize>) {
        let is_in_range =
            |patch: &Patch| patch.edits.last().is_some_and(|edit| range.contains(&edit.offset));
        for node in &mut self.nodes {
            node.cost -= if is_in_range(&node.patch) { FAULTY_FUNCTION_BONUS } else { 0 };
            if let Some(pending) = &mut node.pending {
                pending.make_contiguous().sort_by_key(|(_, patch)| !is_in_range(patch));
            }
        }
    }

    /// The search heuristic, from the node's relative distance and its cost. Lower is better.
    fn estimate_node(&self, node: &Node) -> f64 {
        node.score.distance / self.root().score.distance
            + PENALTY_PER_COST_UNIT * f64::from(node.cost)
    }

    /// Returns the index of the expandable node with the lowest estimate, after penalties for the
    /// effort already spent on it and on its line.
    fn find_best_expandable(&self) -> Option<usize> {
        let last_edit_line =
            |node: &Node| Some(self.lines.line_number(node.patch.edits.last()?.offset));
        let expanded_lines: Vec<_> =
            self.nodes.iter().filter(|node| node.batch_count > 0).map(last_edit_line).collect();
        let with_key = |(index, node): (usize, &Node)| {
            let same_line_count =
                expanded_lines.iter().filter(|&&line| line == last_edit_line(node)).count();
            let penalty = PENALTY_PER_BATCH * node.batch_count as f64
                + SAME_LINE_PENALTY * same_line_count as f64;
            (index, self.estimate_node(node) + if index == ROOT { 0.0 } else { penalty })
        };
        let expandable = self.nodes.iter().enumerate().filter(|(_, node)| node.is_expandable());
        expandable
            .map(with_key)
            .min_by(|left, right| left.1.total_cmp(&right.1))
            .map(|(index, _)| index)
    }
}
