//! Generic reductions of a JSON value. Many yield an invalid input, which the kata's `parse` rejects.

use std::collections::VecDeque;
use std::iter::successors;
use std::ops::Range;

use serde_json::Value;

/// Numbers up to this magnitude are reduced by 1, and larger ones by an eighth.
const MAX_DECREMENTED_NUMBER: u64 = 200;

/// An operation on one part of a value.
pub struct Reduction {
    /// The JSON pointer to that part.
    pointer: String,
    operation: Operation,
}

enum Operation {
    /// Removes these items of an array, or these chars of a string.
    Remove(Range<usize>),
    /// Removes these indices from each row of a grid.
    RemoveColumns(Range<usize>),
    /// Replaces a number.
    Replace(i64),
}

/// The reductions of `root`: outer parts before inner ones, long ranges before short ones, and
/// numbers last.
pub fn list_reductions(root: &Value) -> Vec<Reduction> {
    let (mut removals, mut replacements) = (Vec::new(), Vec::new());
    let mut queue = VecDeque::from([(String::new(), root)]);
    while let Some((pointer, value)) = queue.pop_front() {
        let to_reduction = |operation| Reduction { pointer: pointer.clone(), operation };
        let numbers = value.as_i64().into_iter().flat_map(list_smaller_numbers);
        replacements.extend(numbers.map(Operation::Replace).map(to_reduction));
        let mut operations: Vec<Operation> =
            list_ranges(get_length(value)).map(Operation::Remove).collect();
        if let Some(rows @ [first, _, ..]) = value.as_array().map(Vec::as_slice)
            && rows.iter().all(|row| get_length(row) == get_length(first))
        {
            operations.extend(list_ranges(get_length(first)).map(Operation::RemoveColumns));
        }
        operations.sort_by_key(|operation| match operation {
            Operation::Remove(range) | Operation::RemoveColumns(range) => usize::MAX - range.len(),
            Operation::Replace(_) => usize::MAX,
        });
        removals.extend(operations.into_iter().map(to_reduction));
        let items = value.as_array().into_iter().flatten().enumerate();
        queue.extend(items.map(|(index, item)| (format!("{pointer}/{index}"), item)));
    }
    removals.extend(replacements);
    removals
}

impl Reduction {
    /// A reduced copy of `root`, which must be the value that this reduction was listed for.
    pub fn apply(&self, root: &Value) -> Value {
        let mut root = root.clone();
        let part = root.pointer_mut(&self.pointer).expect("the reduction was listed for `root`");
        match &self.operation {
            Operation::Remove(range) => remove_range(part, range),
            Operation::RemoveColumns(range) => {
                part.as_array_mut().into_iter().flatten().for_each(|row| remove_range(row, range));
            }
            Operation::Replace(number) => *part = Value::from(*number),
        }
        root
    }
}

fn get_length(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.len(),
        Value::String(text) => text.chars().count(),
        _ => 0,
    }
}

fn remove_range(value: &mut Value, range: &Range<usize>) {
    match value {
        Value::Array(items) => drop(items.drain(range.clone())),
        Value::String(text) => {
            *text = text.chars().take(range.start).chain(text.chars().skip(range.end)).collect();
        }
        _ => {}
    }
}

/// The halves of `0..length`, then its quarters, and so on down to single indices.
fn list_ranges(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        successors(Some(length.div_ceil(2).max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// Numbers of smaller magnitude than `number`, the smallest first.
fn list_smaller_numbers(number: i64) -> Vec<i64> {
    let is_small = number.unsigned_abs() <= MAX_DECREMENTED_NUMBER;
    let step = if is_small { number.signum() } else { number / 8 };
    let mut candidates = vec![0, number.signum(), number / 2, number - step];
    candidates.dedup();
    candidates.retain(|candidate| candidate.unsigned_abs() < number.unsigned_abs());
    candidates
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn apply_each(root: &Value) -> Vec<Value> {
        list_reductions(root).iter().map(|reduction| reduction.apply(root)).collect()
    }

    #[test]
    fn halves_are_removed_before_single_chars() {
        assert_eq!(apply_each(&json!("aéc")), ["c", "aé", "éc", "ac", "aé"]);
    }

    #[test]
    fn rows_and_columns_are_removed_from_a_grid() {
        let grids = [json!(["cd"]), json!(["ab"]), json!(["b", "d"]), json!(["a", "c"])];
        assert_eq!(apply_each(&json!(["ab", "cd"]))[..4], grids);
    }

    #[test]
    fn numbers_are_reduced_towards_zero() {
        assert_eq!(apply_each(&json!(-10)), [0, -1, -5, -9]);
        assert_eq!(apply_each(&json!(8000)), [0, 1, 4000, 7000]);
        assert!(apply_each(&json!(0)).is_empty());
    }
}
