//! Inspects and compares logged values, which are known only by their `Debug` text.

use kata_core::text::clip;
use kata_trace::NamedValue;

use super::logger::TRUNCATION_MARK;
pub use super::logger::split_items;

/// [`describe_change`] shows a value up to this length in full.
const MAX_SHOWN_LENGTH: usize = 36;
const MAX_SHORT_ARGUMENT_LENGTH: usize = 24;

/// Whether the logger truncated `value`.
pub fn is_truncated(value: &str) -> bool {
    value.ends_with(TRUNCATION_MARK)
}

/// Whether `argument` is suitable for identifying a call in a message: short, and not a field.
pub fn is_short_argument(argument: &NamedValue) -> bool {
    !argument.name.contains('.') && argument.text.len() <= MAX_SHORT_ARGUMENT_LENGTH
}

/// Formats `arguments` as `row = 1, col = 2`.
pub fn format_arguments<'a>(arguments: impl IntoIterator<Item = &'a NamedValue>) -> String {
    let format_argument = |NamedValue { name, text }: &NamedValue| format!("{name} = {text}");
    Vec::from_iter(arguments.into_iter().map(format_argument)).join(", ")
}

/// Describes how the variable `name` changed. For a long value it gives the first item that differs.
pub fn describe_change(name: &str, mut before: &str, mut after: &str) -> String {
    let is_long = |before: &str, after: &str| before.len().max(after.len()) > MAX_SHOWN_LENGTH;
    let mut subscripts = String::new();
    while is_long(before, after) || !subscripts.is_empty() {
        let (Some(("[", old, _)), Some(("[", new, _))) = (split_items(before), split_items(after))
        else {
            break;
        };
        let first_difference = old.iter().zip(&new).position(|(old, new)| old != new);
        let Some(index) = first_difference.filter(|_| old.len() == new.len()) else { break };
        subscripts += &format!("[{index}]");
        (before, after) = (old[index], new[index]);
    }
    let item_changes = match (split_items(before), split_items(after)) {
        (Some((_, old, _)), Some((_, new, _))) if is_long(before, after) => {
            describe_item_changes(&old, &new)
        }
        _ => None,
    };
    let change = item_changes.unwrap_or_else(|| {
        format!("{} became {}", clip(before, MAX_SHOWN_LENGTH), clip(after, MAX_SHOWN_LENGTH))
    });
    if subscripts.is_empty() { change } else { format!("at {name}{subscripts}, {change}") }
}

/// Lists the added and removed items. Returns `None` if only their order differs.
fn describe_item_changes(old: &[&str], new: &[&str]) -> Option<String> {
    let changes = [("gained", subtract_items(new, old)), ("lost", subtract_items(old, new))];
    let phrases: Vec<String> = (changes.iter().filter(|(_, items)| !items.is_empty()))
        .map(|(verb, items)| format!("{verb} {}", clip(&items.join(", "), MAX_SHOWN_LENGTH)))
        .collect();
    (!phrases.is_empty()).then(|| format!("it {}", phrases.join(" and ")))
}

/// The multiset difference, in the order of `items`.
fn subtract_items<'a>(items: &[&'a str], removed_items: &[&str]) -> Vec<&'a str> {
    let mut remaining = items.to_vec();
    for removed in removed_items {
        if let Some(index) = remaining.iter().position(|item| item == removed) {
            remaining.remove(index);
        }
    }
    remaining
}

/// Whether a collection or a string is shorter in `after` than in `before`.
pub fn has_shrunk(before: &str, after: &str) -> bool {
    match (split_items(before), split_items(after)) {
        (Some((_, old, _)), Some((_, new, _))) => new.len() < old.len(),
        _ => before.starts_with('"') && after.len() < before.len(),
    }
}

/// Whether each cell that differs between `before` and `after` started with a value that the choice
/// (from `before` to `chosen`) also overwrites. If a choice sets flags, a flag that ends up cleared
/// was cleared by a wrong undo.
///
/// Returns `None` unless all three are tables of the same size.
pub fn changes_like_choice(before: &str, chosen: &str, after: &str) -> Option<bool> {
    let [before, chosen, after] = [before, chosen, after]
        .map(|text| Vec::from_iter(text.split(", ").map(|cell| cell.trim_matches(['[', ']']))));
    let overwritten_in = |cells: &[&str]| -> Vec<&str> {
        before.iter().zip(cells).filter(|(old, new)| old != new).map(|(old, _)| *old).collect()
    };
    let is_table = before.len() > 1 && before.len() == chosen.len() && before.len() == after.len();
    is_table.then(|| overwritten_in(&after).iter().all(|old| overwritten_in(&chosen).contains(old)))
}

/// Whether `value` is a collection of lists or strings, like the answers of a search.
pub fn is_nested_collection(value: &str) -> bool {
    split_items(value)
        .is_some_and(|(_, items, _)| items.iter().any(|item| item.contains(['[', '"'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_flag_changes_like_a_choice_and_cleared_flag_does_not() {
        let check =
            |after| changes_like_choice("[true, false, false]", "[true, true, false]", after);
        assert_eq!(check("[true, false, true]"), Some(true));
        assert_eq!(check("[false, false, false]"), Some(false));
        assert_eq!(check("[true, false]"), None);
    }

    #[test]
    fn short_value_is_shown_in_full() {
        assert_eq!(describe_change("anti", "{0}", "{0, 3}"), "{0} became {0, 3}");
    }

    #[test]
    fn long_value_is_shown_by_its_first_difference() {
        let mut board = [[0; 9]; 9];
        let before = format!("{board:?}");
        board[4][2] = 7;
        let after = format!("{board:?}");
        assert_eq!(describe_change("board", &before, &after), "at board[4][2], 0 became 7");
        let (before, after) = (format!("{:?}", [1; 20]), format!("{:?}", [1; 21]));
        assert_eq!(describe_change("path", &before, &after), "it gained 1");
    }
}
