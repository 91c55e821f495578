//! Builds the call tree of a recording, and infers from its arguments the choice behind each call.

use std::collections::{BTreeSet, HashMap};

use kata_trace::{NamedValue, Recording, StepKind};

use crate::instrument::debug_text::split_items;

/// The index of the virtual parent of the outermost calls. Call `n` is node `n + 1`.
pub const ROOT: usize = 0;

/// One way to infer a choice: an argument's name, and the aspect of it to compare.
pub type ChoiceFeature<'a> = (&'a str, Aspect);

/// A property of how an argument differs from the caller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Aspect {
    /// A number's value, the items added to a collection, or the value written to a cell.
    NewValue,
    /// The last index of the changed cell, such as a queen's column.
    LastIndex,
    /// The first of its two indices, for a board that is filled column by column.
    RowIndex,
    /// Both its indices; or a number and the next argument, as in `go(row, col)`.
    Coordinates,
}

/// One call.
#[derive(Default)]
pub struct CallNode<'a> {
    /// The node indices of the calls that it makes.
    pub children: Vec<usize>,
    /// The index of the step that enters it.
    pub entry_step: usize,
    /// The index of the step that leaves it, if it returned.
    pub exit_step: Option<usize>,
    /// The caller's choice, according to each feature that applies.
    pub choice: HashMap<ChoiceFeature<'a>, String>,
}

/// The calls of one recording.
pub struct CallTree<'a> {
    /// [`ROOT`], and then the calls in order of entry.
    pub nodes: Vec<CallNode<'a>>,
    /// The features that apply to at least one call.
    pub features: BTreeSet<ChoiceFeature<'a>>,
}

impl<'a> CallTree<'a> {
    /// Ignores all steps other than entries and exits.
    pub fn from_recording(recording: &'a Recording) -> Self {
        let mut nodes = vec![CallNode::default()];
        let mut stack = vec![ROOT];
        for (step_index, step) in recording.steps.iter().enumerate() {
            let current = stack[stack.len() - 1];
            if step.kind == StepKind::Enter {
                let caller_arguments = match current {
                    ROOT => &step.arguments,
                    caller => &recording.steps[nodes[caller].entry_step].arguments,
                };
                let (node, choice) = (nodes.len(), infer_choice(caller_arguments, &step.arguments));
                nodes[current].children.push(node);
                nodes.push(CallNode { entry_step: step_index, choice, ..CallNode::default() });
                stack.push(node);
            } else if step.kind == StepKind::Leave && current != ROOT {
                nodes[current].exit_step = Some(step_index);
                stack.pop();
            }
        }
        let features = nodes.iter().flat_map(|node| node.choice.keys().copied()).collect();
        Self { nodes, features }
    }
}

fn infer_choice<'a>(
    caller_arguments: &[NamedValue],
    arguments: &'a [NamedValue],
) -> HashMap<ChoiceFeature<'a>, String> {
    let differences = arguments.iter().flat_map(|argument| {
        let before = caller_arguments.iter().find(|value| value.name == argument.name);
        let aspects = extract_aspects(before.map_or("", |value| &value.text), &argument.text);
        aspects.into_iter().map(|(aspect, text)| ((argument.name.as_str(), aspect), text))
    });
    let coordinates = arguments.array_windows().filter_map(|[row, col]| {
        // The cast makes -1 and a wrapped `usize::MAX` equal.
        let parse_index = |value: &NamedValue| Some(value.text.parse::<i128>().ok()? as isize);
        let text = format!("({}, {})", parse_index(row)?, parse_index(col)?);
        Some(((row.name.as_str(), Aspect::Coordinates), text))
    });
    differences.chain(coordinates).collect()
}

/// Describes how `after` differs from `before`, in the same way for `'a'`, `"a"` and `["a"]`.
fn extract_aspects<'a>(mut before: &'a str, mut after: &'a str) -> Vec<(Aspect, String)> {
    if before == after && after.starts_with(['[', '{', '"']) {
        return Vec::new();
    }
    let mut indices = Vec::new();
    let new_value = loop {
        let Some(((_, old, _), (prefix, new, _))) = split_items(before).zip(split_items(after))
        else {
            let appended = before.strip_suffix('"').and_then(|start| after.strip_prefix(start));
            break appended.unwrap_or(after).to_owned();
        };
        match old.iter().zip(&new).position(|(old, new)| old != new) {
            Some(index) if prefix == "[" && old.len() == new.len() => {
                indices.push(index);
                (before, after) = (old[index], new[index]);
            }
            _ if prefix == "{" => {
                break new.into_iter().filter(|item| !old.contains(item)).collect();
            }
            None if old.len() < new.len() => break new[new.len() - 1].to_owned(),
            _ => break after.to_owned(),
        }
    };
    let mut aspects = vec![(Aspect::NewValue, new_value.replace(['"', '\''], ""))];
    aspects.extend(indices.last().map(|index| (Aspect::LastIndex, index.to_string())));
    if let [row, col] = indices[..] {
        aspects.push((Aspect::RowIndex, row.to_string()));
        aspects.push((Aspect::Coordinates, format!("({row}, {col})")));
    }
    aspects
}

#[cfg(test)]
mod tests {
    use super::*;

    fn extract_texts(before: &str, after: &str) -> Vec<String> {
        extract_aspects(before, after).into_iter().map(|(_, text)| text).collect()
    }

    #[test]
    fn choice_is_independent_of_the_container_type() {
        for (before, after) in
            [("['a']", "['a', 'b']"), (r#""a""#, r#""ab""#), ("{'c'}", "{'b', 'c'}")]
        {
            assert_eq!(extract_texts(before, after), ["b"], "{after}");
        }
        let cell_aspects = extract_texts("[[0, 0], [0, 0]]", "[[0, 0], [7, 0]]");
        assert_eq!(cell_aspects, ["7", "0", "1", "(1, 0)"]);
        assert_eq!(extract_texts("[1, 2]", "[1, 2]"), [""; 0]);
    }
}
