//! The runtime of a copy that logs its calls. It is also compiled alone, as the crate `kata_logger`.
//!
//! Each event is written as one unbuffered line, so a crash loses nothing. The tab-separated fields
//! are the event kind, the thread id, the function index and the values.

use std::cell::Cell;
use std::fmt::{self, Debug, Write as _};
use std::fs::File;
use std::io::Write as _;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, PoisonError};

/// Event kind: a call starts. The values are all its variables.
pub const ENTER: &str = "enter";
/// Event kind: a call ends. The values are its result and the variables visible to its caller.
pub const LEAVE: &str = "leave";
/// Event kind: a panic unwinds a call.
pub const UNWIND: &str = "unwind";
/// The last line of a log that has reached its limit on steps or bytes.
pub const FULL: &str = "full";
/// The last line of a log that has reached [`MAX_DEPTH`].
pub const TOO_DEEP: &str = "too-deep";

/// The recursion depth at which logging stops. No reference solution reaches it.
pub const MAX_DEPTH: usize = 1000;
/// Longer values are truncated, so that a growing list of answers does not slow down each step.
const MAX_VALUE_BYTES: usize = 1500;
/// The limit for a function's first call, which may receive a large table of fixed size. Twice the
/// size of that value is then added to [`MAX_VALUE_BYTES`].
const MAX_FIRST_VALUE_BYTES: usize = 50_000;
/// The last character of a truncated value.
pub const TRUNCATION_MARK: char = '…';

static IS_LOG_CLOSED: AtomicBool = AtomicBool::new(false);
static EXTRA_VALUE_BYTES: AtomicUsize = AtomicUsize::new(0);
static NEXT_THREAD_ID: AtomicUsize = AtomicUsize::new(0);
static WRITER: Mutex<LogWriter> =
    Mutex::new(LogWriter { file: None, step_count: 0, byte_count: 0 });

thread_local! {
    static THREAD_ID: usize = NEXT_THREAD_ID.fetch_add(1, Relaxed);
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// A bit for each function that has been called.
    static CALLED_FUNCTIONS: Cell<u128> = const { Cell::new(0) };
    static IS_FIRST_CALL: Cell<bool> = const { Cell::new(false) };
    /// Prevents reentry: a learner's `Debug` implementation may call a logged function.
    static IS_FORMATTING: Cell<bool> = const { Cell::new(false) };
}

struct LogWriter {
    file: Option<File>,
    step_count: usize,
    byte_count: usize,
}

/// The log's destination and limits.
pub struct Logger {
    /// An existing file to append to.
    pub path: &'static str,
    /// The limit on the number of events.
    pub max_steps: usize,
    /// The limit on their total length.
    pub max_bytes: usize,
    /// Whether to exit the process at a limit, or to let it run on unlogged.
    pub exits_when_full: bool,
}

/// A call in progress. If it is dropped without [`leave`](Self::leave), the exit has no values.
pub struct CallGuard {
    logger: &'static Logger,
    function_index: usize,
    has_left: bool,
}

impl Logger {
    /// Logs the start of a call. `format_values` is called only while the log is open.
    #[inline]
    pub fn enter(
        &'static self,
        function_index: usize,
        format_values: &dyn Fn() -> Vec<String>,
    ) -> CallGuard {
        DEPTH.set(DEPTH.get() + 1);
        self.write_event(ENTER, function_index, format_values);
        CallGuard { logger: self, function_index, has_left: false }
    }

    fn write_event(
        &self,
        kind: &str,
        function_index: usize,
        format_values: &dyn Fn() -> Vec<String>,
    ) {
        if IS_LOG_CLOSED.load(Relaxed) || IS_FORMATTING.replace(true) {
            return;
        }
        let mut line = format!("{kind}\t{}\t{function_index}", THREAD_ID.with(|&id| id));
        let bit = 1 << (function_index % u128::BITS as usize);
        IS_FIRST_CALL.set(CALLED_FUNCTIONS.replace(CALLED_FUNCTIONS.get() | bit) & bit == 0);
        format_values().iter().for_each(|value| line.extend(["\t", value]));
        IS_FORMATTING.set(false);

        let mut writer = WRITER.lock().unwrap_or_else(PoisonError::into_inner);
        writer.step_count += 1;
        writer.byte_count += line.len();
        let is_full = writer.step_count > self.max_steps || writer.byte_count > self.max_bytes;
        if is_full || DEPTH.get() > MAX_DEPTH {
            line = if is_full { FULL } else { TOO_DEEP }.to_owned();
            IS_LOG_CLOSED.store(true, Relaxed);
        }
        if writer.file.is_none() {
            writer.file = File::options().append(true).open(self.path).ok();
        }
        if let Some(file) = &mut writer.file {
            let _ = file.write_all((line + "\n").as_bytes());
        }
        if self.exits_when_full && IS_LOG_CLOSED.load(Relaxed) {
            std::process::exit(0);
        }
    }
}

impl CallGuard {
    /// Logs the end of the call. `format_values` is called only while the log is open.
    #[inline]
    pub fn leave(mut self, format_values: &dyn Fn() -> Vec<String>) {
        self.has_left = true;
        self.logger.write_event(LEAVE, self.function_index, format_values);
    }
}

impl Drop for CallGuard {
    fn drop(&mut self) {
        if !self.has_left {
            let kind = if std::thread::panicking() { UNWIND } else { LEAVE };
            self.logger.write_event(kind, self.function_index, &Vec::new);
        }
        DEPTH.set(DEPTH.get() - 1);
    }
}

/// Runs a function's `body` as a closure, so that every `return` in it reaches the exit logging.
#[inline(always)]
pub fn run_body<T>(body: impl FnOnce() -> T) -> T {
    body()
}

/// A value to log. In `(&LoggedValue(&x)).to_log_text()`, method resolution prefers [`WithDebug`]
/// where it applies (autoref specialization).
pub struct LoggedValue<'a, T: ?Sized>(pub &'a T);

/// Formats a value that implements `Debug`.
pub trait WithDebug {
    /// The `Debug` text on one line, possibly truncated.
    fn to_log_text(&self) -> String;
}

impl<T: Debug + ?Sized> WithDebug for LoggedValue<'_, T> {
    fn to_log_text(&self) -> String {
        format_debug(&self.0)
    }
}

/// The fallback for a value that does not implement `Debug`.
pub trait WithoutDebug {
    /// A placeholder.
    fn to_log_text(&self) -> String {
        "_".to_owned()
    }
}

impl<T: ?Sized> WithoutDebug for &LoggedValue<'_, T> {}

/// A buffer that fails the write which would exceed `max_bytes`.
struct BoundedBuffer {
    text: String,
    max_bytes: usize,
}

impl fmt::Write for BoundedBuffer {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let end = piece.floor_char_boundary(self.max_bytes - self.text.len());
        self.text += &piece[..end];
        if end == piece.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

fn format_debug(value: &dyn Debug) -> String {
    let mut max_bytes = MAX_VALUE_BYTES + EXTRA_VALUE_BYTES.load(Relaxed);
    if IS_FIRST_CALL.get() {
        max_bytes = max_bytes.max(MAX_FIRST_VALUE_BYTES);
    }
    let mut buffer = BoundedBuffer { text: String::new(), max_bytes };
    let is_complete = write!(buffer, "{value:?}").is_ok();
    if is_complete && IS_FIRST_CALL.get() {
        EXTRA_VALUE_BYTES.fetch_max(2 * buffer.text.len(), Relaxed);
    }
    let text = buffer.text.replace(char::is_control, " ");
    if is_complete { sort_set_items(&text) } else { format!("{text}{TRUNCATION_MARK}") }
}

/// Sorts the items of each set and map in `text`, so that equal hash collections have equal text.
fn sort_set_items(text: &str) -> String {
    let Some((prefix, items, suffix)) = text.contains('{').then(|| split_items(text)).flatten()
    else {
        return text.to_owned();
    };
    let mut items: Vec<String> = items.into_iter().map(sort_set_items).collect();
    // A struct has a space after its opening brace.
    if prefix.ends_with('{') && !text[prefix.len()..].starts_with(' ') {
        items.sort_by_cached_key(|item| (item.parse::<i128>().ok(), item.clone()));
    }
    format!("{prefix}{}{suffix}", items.join(", "))
}

/// Splits `Debug` text at its last outermost brackets: `Some([1, 2], 3)` into `Some(`, two items
/// and `)`. Returns `None` unless `text` ends with a matched bracket.
pub fn split_items(text: &str) -> Option<(&str, Vec<&str>, &str)> {
    let (mut prefix_end, mut item_start, mut items) = (0, 0, Vec::new());
    let (mut depth, mut open_quote, mut is_escaped) = (0_usize, None, false);
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            _ if open_quote.is_some() => open_quote = open_quote.filter(|&quote| quote != byte),
            b'"' | b'\'' => open_quote = Some(byte),
            b'[' | b'(' | b'{' => {
                depth += 1;
                if depth == 1 {
                    (prefix_end, item_start, items) = (offset + 1, offset + 1, Vec::new());
                }
            }
            b',' if depth == 1 && text[offset..].starts_with(", ") => {
                items.push(&text[item_start..offset]);
                item_start = offset + 2;
            }
            b']' | b')' | b'}' => {
                depth = depth.checked_sub(1)?;
                if depth == 0 && offset + 1 == text.len() {
                    items.extend((item_start < offset).then(|| &text[item_start..offset]));
                    return Some((&text[..prefix_end], items, &text[offset..]));
                }
            }
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;

    #[test]
    fn sets_are_sorted_at_any_depth_and_lists_are_not() {
        let set = HashSet::from([10, -1, 9, 2]);
        assert_eq!(format_debug(&(vec![2, 1], &set)), "([2, 1], {-1, 2, 9, 10})");
        assert_eq!(format_debug(&HashMap::from([((1, 2), set)])), "{(1, 2): {-1, 2, 9, 10}}");
        assert_eq!(sort_set_items("Board { z: {2, 1}, a: 0 }"), "Board { z: {1, 2}, a: 0 }");
    }

    #[test]
    fn quoted_brackets_and_commas_do_not_split_items() {
        let (_, items, _) = split_items(r#"["a\", ]", '\'', '{']"#).unwrap();
        assert_eq!(items, [r#""a\", ]""#, r"'\''", "'{'"]);
        assert_eq!(split_items("[]").unwrap().1, [""; 0]);
        assert_eq!(split_items("7"), None);
    }

    #[test]
    fn long_value_is_truncated_at_a_character_boundary() {
        let text = format_debug(&"♛".repeat(MAX_VALUE_BYTES));
        assert!(text.ends_with("♛…") && text.len() <= MAX_VALUE_BYTES + 3);
    }
}
