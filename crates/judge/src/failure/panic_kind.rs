//! Classifies a panic.
//!
//! `std` gives a panic no kind, and rewords its messages between releases. So this module causes
//! each known panic once, and takes the messages from the `std` that the solution is built with.

use std::collections::{BTreeSet, VecDeque};
use std::hint::black_box;
use std::sync::LazyLock;
use std::{panic, thread};

use crate::sign;

/// Begins all text and error values that a trigger's message can quote. A template ends before it.
const MARKER: char = 'é';
const TRIGGER_THREAD: &str = "panic-triggers";

/// A function that causes one known panic.
type Trigger = fn();

/// The triggers, by the sign of their panic.
const TRIGGERS: &[(&str, &[Trigger])] = &[
    (sign::UNDERFLOW, &[|| _ = black_box(0_usize) - 1]),
    (
        sign::OVERFLOW,
        &[
            || _ = black_box(u8::MAX) + 1,
            || _ = black_box(u8::MAX) * 2,
            || _ = black_box(u8::MAX).pow(2),
            || _ = 1_u8 << black_box(8),
            || _ = 1_u8 >> black_box(8),
            || _ = -black_box(i8::MIN),
            || _ = black_box(i8::MIN) / -1,
            || _ = i8::MIN % black_box(-1),
        ],
    ),
    (
        sign::CHAR_BOUNDARY,
        &[
            || _ = &"é"[black_box(1)..],
            || _ = &"é"[..black_box(1)],
            || _ = "é".split_at(black_box(1)),
            || _ = String::from("é").remove(1),
            || _ = String::from("é").split_off(1),
            || _ = String::from("é").drain(1..),
            || _ = String::from("é").drain(..1),
            || String::from("é").truncate(1),
            || String::from("é").insert(1, 'a'),
            || String::from("é").replace_range(1.., ""),
            || String::from("é").replace_range(..1, ""),
        ],
    ),
    (
        sign::OUT_OF_BOUNDS,
        &[
            || _ = [0][black_box(1)],
            || _ = &[0][black_box(2)..],
            || _ = &[0][..black_box(2)],
            || _ = &[0][black_box(1)..0],
            || _ = [0].split_at(black_box(2)),
            || _ = &"é"[black_box(3)..],
            || _ = &"é"[..black_box(3)],
            || _ = &"é"[black_box(2)..0],
            || _ = Vec::from([0]).remove(1),
            || _ = Vec::from([0]).swap_remove(1),
            || _ = Vec::from([0]).split_off(2),
            || Vec::from([0]).insert(2, 0),
            || _ = VecDeque::from([0])[1],
            || VecDeque::from([0]).insert(2, 0),
            || _ = BTreeSet::from([0]).range(black_box(1)..0),
        ],
    ),
    (
        sign::UNWRAP,
        &[
            || _ = black_box(None::<u8>).unwrap(),
            || black_box(Err::<(), _>(format_args!("{MARKER}"))).unwrap(),
        ],
    ),
    (sign::DIVIDE_BY_ZERO, &[|| _ = 1 / black_box(0), || _ = 1 % black_box(0)]),
    (sign::UNFINISHED, &[|| todo!(), || unimplemented!()]),
];

/// The start of each trigger's message without its digits, and its sign.
static TEMPLATES: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if thread::current().name() != Some(TRIGGER_THREAD) {
            previous_hook(info);
        }
    }));
    let run_triggers = || {
        let mut templates = Vec::new();
        for &(sign, triggers) in TRIGGERS {
            for message in triggers.iter().copied().filter_map(capture_message) {
                let prefix = message.split(MARKER).next().unwrap_or_default();
                templates.push((remove_digits(prefix), sign));
            }
        }
        templates
    };
    let triggers = thread::Builder::new().name(TRIGGER_THREAD.into()).spawn(run_triggers);
    triggers.expect("the triggers' thread starts").join().expect("each trigger's panic is caught")
});

/// The sign of the panic whose message is `message`.
pub fn classify_panic(message: &str) -> &'static str {
    // A type's name is stable API, unlike the message around it.
    if message.contains("Utf8Error") {
        return sign::CHAR_BOUNDARY;
    }
    let message = remove_digits(message);
    let matches = TEMPLATES.iter().filter(|(template, _)| message.starts_with(template));
    matches.max_by_key(|(template, _)| template.len()).map_or(sign::OTHER_PANIC, |(_, sign)| sign)
}

/// The message with which `function` panics; `None` if it returns.
fn capture_message(function: fn()) -> Option<String> {
    let payload = panic::catch_unwind(function).err()?;
    let literal = payload.downcast_ref::<&str>().map(ToString::to_string);
    literal.or_else(|| payload.downcast_ref().cloned())
}

fn remove_digits(text: &str) -> String {
    text.replace(|character: char| character.is_ascii_digit(), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_trigger_panics_and_no_two_signs_share_a_template() {
        for &(sign, triggers) in TRIGGERS {
            for (index, &trigger) in triggers.iter().enumerate() {
                let message = capture_message(trigger).unwrap_or_default();
                assert_eq!(classify_panic(&message), sign, "trigger {index}: {message}");
            }
        }
    }

    #[test]
    fn panics_with_other_values_and_types_are_classified() {
        let cases: [(fn(), &str); 16] = [
            (|| _ = black_box(3_u32) - 40, sign::UNDERFLOW),
            (|| _ = black_box([i32::MAX, 1]).iter().sum::<i32>(), sign::OVERFLOW),
            (|| _ = black_box(10_i64).pow(30), sign::OVERFLOW),
            (|| _ = &"0123456789ab→"[..black_box(13)], sign::CHAR_BOUNDARY),
            (|| _ = str::from_utf8(black_box(&[0xff])).unwrap(), sign::CHAR_BOUNDARY),
            (|| _ = &"abc"[black_box(2)..1], sign::OUT_OF_BOUNDS),
            (|| _ = &""[..=black_box(0)], sign::OUT_OF_BOUNDS),
            (|| _ = &"a`b".repeat(200)[700..], sign::OUT_OF_BOUNDS),
            (|| _ = black_box(vec!['a'; 12])[345], sign::OUT_OF_BOUNDS),
            (|| _ = black_box(vec![0]).drain(..9), sign::OUT_OF_BOUNDS),
            (|| black_box([0, 1]).swap(0, 2), sign::OUT_OF_BOUNDS),
            (|| _ = "x".parse::<u8>().unwrap(), sign::UNWRAP),
            (|| _ = black_box(7_u64).div_ceil(black_box(0)), sign::DIVIDE_BY_ZERO),
            (|| todo!("list every subset"), sign::UNFINISHED),
            (|| panic!("my own index is out of range"), sign::OTHER_PANIC),
            (|| assert_eq!(black_box(1), 2), sign::OTHER_PANIC),
        ];
        for (function, expected) in cases {
            let message = capture_message(function).unwrap();
            assert_eq!(classify_panic(&message), expected, "{message}");
        }
    }
}
