//! Matches a learner's calls with those of a reference solution on the same input.
//!
//! The two programs share no names. So each feature of one program's arguments is paired with each
//! of the other's, and the pair under which the most calls match, from the root down, is used.

mod call_tree;

use kata_core::text::count;
use kata_trace::{Comparison, Divergence, EndReason, Recording};

use self::call_tree::{CallTree, ChoiceFeature, ROOT};

/// Larger trees are too slow to match, and too large to compare visually.
const MAX_CALLS: u64 = 5000;
const NO_MATCH_SUMMARY: &str = "The two searches are too unlike to match call by call, so nothing \
    is marked. Two different trees can both be right.";

/// Matches the calls of `learner` with those of `reference`.
///
/// Returns `None` if either has no calls or too many, or if `reference` did not run to its end.
pub fn compare_call_trees(learner: &Recording, reference: Recording) -> Option<Comparison> {
    let is_comparable = |recording: &Recording| (1..=MAX_CALLS).contains(&recording.totals().calls);
    if !is_comparable(learner)
        || !is_comparable(&reference)
        || reference.ending != EndReason::Returned
    {
        return None;
    }
    let learner_tree = CallTree::from_recording(learner);
    let reference_tree = CallTree::from_recording(&reference);
    let feature_pairs = learner_tree.features.iter().flat_map(|&learner_feature| {
        reference_tree.features.iter().map(move |&feature| (learner_feature, feature))
    });
    let best = feature_pairs
        .map(|features| Matching::new(features, &learner_tree, &reference_tree))
        .max_by_key(|matching| (matching.unambiguous_count, matching.count_matches()))?;
    // A few calls match by chance under any pair of features, and marking those would mislead.
    if 2 * best.count_matches() < learner_tree.nodes.len().min(reference_tree.nodes.len()) - 1 {
        let (matching_calls, summary) = (Vec::new(), NO_MATCH_SUMMARY.to_owned());
        return Some(Comparison { reference, matching_calls, divergence: None, summary });
    }
    let (divergence, summary) = (best.find_divergence(), best.summarize());
    let matching_calls = best.matches[1..].iter().map(|node| node.map(|node| node - 1)).collect();
    Some(Comparison { reference, matching_calls, divergence, summary })
}

/// The correspondence between two call trees under one pair of features.
struct Matching<'a> {
    learner: &'a CallTree<'a>,
    reference: &'a CallTree<'a>,
    /// The learner's feature and the reference's.
    features: (ChoiceFeature<'a>, ChoiceFeature<'a>),
    /// For each of the learner's nodes, the matching reference node.
    matches: Vec<Option<usize>>,
    /// How many matches had exactly one candidate among several siblings.
    unambiguous_count: usize,
    /// Each learner's node that returned with a child of its match unmatched, and that child.
    skipped_children: Vec<(usize, usize)>,
}

impl<'a> Matching<'a> {
    fn new(
        features: (ChoiceFeature<'a>, ChoiceFeature<'a>),
        learner: &'a CallTree<'a>,
        reference: &'a CallTree<'a>,
    ) -> Self {
        let mut matching = Self {
            learner,
            reference,
            features,
            matches: vec![None; learner.nodes.len()],
            unambiguous_count: 0,
            skipped_children: Vec::new(),
        };
        let mut pending = vec![(ROOT, ROOT)];
        while let Some((learner_node, reference_node)) = pending.pop() {
            matching.matches[learner_node] = Some(reference_node);
            pending.extend(matching.pair_children(learner_node, reference_node));
        }
        matching
    }

    /// Ignores the order of siblings, since a correct search may try them in any order.
    fn pair_children(&mut self, learner_node: usize, reference_node: usize) -> Vec<(usize, usize)> {
        let (learner, reference) = (&self.learner.nodes, &self.reference.nodes);
        let (learner_feature, reference_feature) = self.features;
        let children = &learner[learner_node].children;
        let candidates = &reference[reference_node].children;
        if learner_node == ROOT && children.len() == 1 && candidates.len() == 1 {
            return vec![(children[0], candidates[0])];
        }
        let (mut unmatched, mut pairs) = (candidates.clone(), Vec::new());
        for &child in children {
            let choice = learner[child].choice.get(&learner_feature);
            let has_same_choice =
                |&candidate: &usize| reference[candidate].choice.get(&reference_feature) == choice;
            let Some(index) = unmatched.iter().position(has_same_choice) else { continue };
            pairs.push((child, unmatched.remove(index)));
            let is_unambiguous = candidates.len() > 1
                && candidates.iter().copied().filter(has_same_choice).count() == 1;
            self.unambiguous_count += usize::from(is_unambiguous);
        }
        if learner[learner_node].exit_step.is_some() {
            self.skipped_children.extend(unmatched.into_iter().map(|child| (learner_node, child)));
        }
        pairs
    }

    /// Finds the learner's first step that is an extra call, or a return that skips a call.
    fn find_divergence(&self) -> Option<Divergence> {
        let nodes = &self.learner.nodes;
        let extra_call = (nodes.iter().zip(&self.matches))
            .find(|(_, matching_node)| matching_node.is_none())
            .map(|(node, _)| Divergence { step: node.entry_step, skipped: None });
        let early_returns = self.skipped_children.iter().filter_map(|&(node, child)| {
            Some(Divergence { step: nodes[node].exit_step?, skipped: Some(child - 1) })
        });
        extra_call.into_iter().chain(early_returns).min_by_key(|divergence| divergence.step)
    }

    fn count_matches(&self) -> usize {
        self.matches[1..].iter().flatten().count()
    }

    fn summarize(&self) -> String {
        let extra_count = self.learner.nodes.len() - 1 - self.count_matches();
        let missing_count = self.reference.nodes.len() - 1 - self.count_matches();
        if extra_count + missing_count == 0 {
            return "Your tree of calls has the same shape as ours.".to_owned();
        }
        let ((learner_argument, _), (reference_argument, _)) = self.features;
        format!(
            "Matched by your `{learner_argument}` and our `{reference_argument}`, you make {} that \
             we do not, and we make {missing_count} that you do not. Two different trees can both \
             be right.",
            count(extra_count, "call")
        )
    }
}

#[cfg(test)]
mod tests {
    use kata_trace::{NamedValue, Step};

    use super::*;

    /// In `tree`, `"1(2)3"` is a call whose children choose 1 and 3, and the first then chooses 2.
    fn build_recording(tree: &str, to_arguments: fn(&[u32]) -> Vec<(&str, String)>) -> Recording {
        let enter = |path: &[u32]| {
            let arguments = to_arguments(path).into_iter();
            let arguments = arguments.map(|(name, text)| NamedValue { name: name.into(), text });
            Step::enter("go", 1, arguments.collect())
        };
        let (mut path, mut steps) = (Vec::new(), vec![enter(&[])]);
        let mut symbols = tree.chars().chain([')']).peekable();
        while let Some(symbol) = symbols.next() {
            if let Some(choice) = symbol.to_digit(10) {
                path.push(choice);
                steps.push(enter(&path));
            }
            if symbols.next_if_eq(&'(').is_none() {
                path.pop();
                steps.push(Step::leave("go", Vec::new(), None));
            }
        }
        Recording { steps, ..Recording::default() }
    }

    fn compare_queens_trees(learner_tree: &str, reference_tree: &str) -> Comparison {
        let learner = build_recording(learner_tree, |path| {
            let mut board = [['.'; 4]; 4];
            path.iter().enumerate().for_each(|(row, &col)| board[row][col as usize] = 'Q');
            vec![("row", path.len().to_string()), ("board", format!("{board:?}"))]
        });
        let reference = build_recording(reference_tree, |path| {
            vec![("depth", path.len().to_string()), ("queens", format!("{path:?}"))]
        });
        compare_call_trees(&learner, reference).unwrap()
    }

    #[test]
    fn names_containers_and_sibling_order_do_not_affect_matching() {
        let comparison = compare_queens_trees("1(3)0(32)", "0(23)1(3)");
        assert_eq!(comparison.matching_calls, [0, 4, 5, 1, 3, 2].map(Some));
        assert_eq!(comparison.divergence, None);
    }

    #[test]
    fn extra_branch_is_identified_by_choice_not_position() {
        let comparison = compare_queens_trees("0(1(2)23)1", "0(23)1");
        assert_eq!(
            comparison.matching_calls,
            [Some(0), Some(1), None, None, Some(2), Some(3), Some(4)]
        );
        assert_eq!(comparison.divergence, Some(Divergence { step: 2, skipped: None }));
        assert!(comparison.summary.contains("your `board` and our `queens`, you make 2 calls"));
    }

    #[test]
    fn dissimilar_trees_have_no_matches() {
        let comparison = compare_queens_trees("3(3(3(3)))", "0123");
        assert_eq!((comparison.matching_calls.len(), comparison.divergence), (0, None));
    }

    #[test]
    fn cell_is_matched_by_both_coordinates() {
        let to_cell = |path: &[u32]| {
            let last = path.last().unwrap_or(&0);
            vec![("y", (last / 2).to_string()), ("x", (last % 2).to_string())]
        };
        let [learner, reference] = ["321", "0123"].map(|tree| build_recording(tree, to_cell));
        let comparison = compare_call_trees(&learner, reference).unwrap();
        assert_eq!(comparison.matching_calls, [0, 4, 3, 2].map(Some));
    }

    #[test]
    fn early_return_reports_the_skipped_branch() {
        let divergence = compare_queens_trees("0(3)1", "0(23)1").divergence;
        assert_eq!(divergence, Some(Divergence { step: 4, skipped: Some(2) }));
    }
}
