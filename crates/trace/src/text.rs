//! Renders a recording as an indented trace for the terminal.

use std::ops::Range;
use std::slice;

use crate::numbers::{format_count, format_thousands};
use crate::summary::TreeKind;
use crate::{Board, Content, EndReason, Look, NamedValue, Recording, Step, StepKind};

/// Deeper levels show their depth as a number, so that unbounded recursion fits the screen.
const MAX_INDENT_DEPTH: usize = 24;
const MAX_VALUE_CHARS: usize = 60;
const MAX_BOARD_COLUMNS: usize = 40;

/// This and the following constants are ANSI SGR parameters.
const DIM: &str = "2";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";
const MAGENTA: &str = "35";
const BOLD: &str = "1";

/// The options of [`render_text`].
#[derive(Clone, Copy, Debug, Default)]
pub struct TextOptions {
    /// Whether to use ANSI colours.
    pub colour: bool,
    /// The number of step lines to keep. A longer trace loses its middle.
    pub max_lines: Option<usize>,
}

/// Renders the steps of `recording`, one per line, followed by the summary.
pub fn render_text(recording: &Recording, options: TextOptions) -> String {
    let mut writer = TextWriter {
        recording,
        colour: options.colour,
        tree_kind: recording.tree_kind(),
        lines: Vec::new(),
        depth: 0,
        call_stack: Vec::new(),
        solution_count: 0,
        lanes: recording.picture.lanes.clone(),
    };
    let mut previous_kind = None;
    let mut leak_line = None;
    for (index, step) in recording.steps.iter().enumerate() {
        writer.write_step(step, previous_kind);
        if let Some(leak) = recording.leak.as_ref().filter(|leak| leak.step == index) {
            let variables = escape_controls(&leak.variables.join(", "));
            writer.append(true, writer.paint(RED, &format!("✗ not undone: {variables}")));
            leak_line = Some(writer.lines.len() - 1);
        }
        previous_kind = Some(step.kind);
    }
    if let Some(max_lines) = options.max_lines {
        writer.abridge(max_lines, leak_line);
    }
    writer.write_summary();
    writer.lines.join("\n") + "\n"
}

struct TextWriter<'a> {
    recording: &'a Recording,
    colour: bool,
    tree_kind: TreeKind,
    lines: Vec<String>,
    depth: usize,
    call_stack: Vec<&'a Step>,
    solution_count: u64,
    lanes: Vec<Vec<Content>>,
}

impl<'a> TextWriter<'a> {
    fn write_step(&mut self, step: &'a Step, previous_kind: Option<StepKind>) {
        self.apply_changes(step);
        let text = escape_controls(&step.text);
        match step.kind {
            // In a tree of choices, the indentation already shows the calls.
            StepKind::Enter | StepKind::Leave if self.tree_kind != TreeKind::Calls => return,
            StepKind::Enter => self.write_call(step),
            StepKind::Leave => self.write_return(step, previous_kind == Some(StepKind::Enter)),
            StepKind::Try => self.push_line(format!("try {text}")),
            StepKind::Valid => {
                self.append(previous_kind == Some(StepKind::Try), self.paint(GREEN, "✓ valid"))
            }
            StepKind::Conflict => {
                let verdict = format!("{} {text}", self.paint(RED, "✗ conflict:"));
                self.append(previous_kind == Some(StepKind::Try), verdict);
            }
            StepKind::Place | StepKind::Choose => {
                let verb = if step.kind == StepKind::Place { "place" } else { "choose" };
                self.push_line(self.paint(BOLD, &format!("{verb} {text}")));
                self.depth += 1;
            }
            StepKind::Prune => self.push_line(format!("{} {text}", self.paint(RED, "✗ prune:"))),
            StepKind::Backtrack => {
                self.depth = self.depth.saturating_sub(1);
                self.push_line(format!("{} take back {text}", self.paint(MAGENTA, "backtrack:")));
            }
            StepKind::Solution => {
                self.solution_count += 1;
                self.push_line(self.paint(
                    YELLOW,
                    &format!("★ solution {}: {text}", format_thousands(self.solution_count)),
                ));
            }
            StepKind::Advance | StepKind::Note => self.push_line(text),
        }
        if !step.watches.is_empty() {
            self.append(true, self.paint(DIM, &format!("({})", format_values(&step.watches))));
        }
        if step.kind == StepKind::Solution {
            self.write_board();
        }
    }

    fn write_call(&mut self, step: &'a Step) {
        let name = escape_controls(&step.text);
        self.push_line(match step.line {
            Some(_) => format!("{}({})", self.paint(BOLD, &name), self.format_arguments(step)),
            None => name,
        });
        self.call_stack.push(step);
        self.depth += 1;
    }

    /// The arguments of `call`, without the collections and fields that equal its caller's.
    fn format_arguments(&self, call: &Step) -> String {
        let inherited = self.call_stack.last().map_or(&[][..], |caller| &caller.arguments);
        let is_shown = |argument: &&NamedValue| {
            let is_compound = argument.name.contains('.') || argument.text.starts_with(['[', '{']);
            !(is_compound && inherited.contains(argument))
        };
        let mut shown: Vec<String> = call
            .arguments
            .iter()
            .filter(is_shown)
            .map(|argument| format_argument(call, argument))
            .collect();
        if shown.len() < call.arguments.len() {
            shown.push("…".to_owned());
        }
        shown.join(", ")
    }

    /// Writes the return value and the modified arguments, if any. `is_leaf` means that the call
    /// recorded no steps.
    fn write_return(&mut self, step: &Step, is_leaf: bool) {
        let on_entry = self.call_stack.pop().map_or(&[][..], |entry| &entry.arguments);
        self.depth = self.depth.saturating_sub(1);
        let changed: Vec<String> = step
            .arguments
            .iter()
            .filter(|argument| !on_entry.contains(argument))
            .map(|argument| format_argument(step, argument))
            .collect();
        let mut effects = Vec::new();
        effects
            .extend(step.returned.iter().map(|value| format!("returns {}", truncate_value(value))));
        if !changed.is_empty() {
            effects.push(format!("leaves {}", changed.join(", ")));
        }
        if !effects.is_empty() {
            let connector = if is_leaf { "→" } else { "└" };
            self.append(
                is_leaf,
                format!(
                    "{} {}",
                    self.paint(DIM, connector),
                    self.paint(GREEN, &effects.join(", "))
                ),
            );
        }
    }

    fn apply_changes(&mut self, step: &Step) {
        for change in &step.changes {
            let (lane, index) = change.cell;
            if let Some(content) = self.lanes[lane].get_mut(index) {
                content.clone_from(&change.to);
            }
        }
    }

    fn write_board(&mut self) {
        let Board::Grid { rows, cols: ..=MAX_BOARD_COLUMNS, .. } = self.recording.picture.board
        else {
            return;
        };
        let symbol = |content: &Content| match (content.look, content.text.as_str()) {
            (Look::Wall, "") => "#".to_owned(),
            (Look::Chosen, "") => "*".to_owned(),
            (_, "") | (Look::Pencil, _) => ".".to_owned(),
            (_, text) => escape_controls(text),
        };
        let board: Vec<Vec<String>> =
            self.lanes[..rows].iter().map(|lane| lane.iter().map(symbol).collect()).collect();
        let width = board.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(1);
        for row in board {
            self.push_line(
                row.iter().fold(" ".to_owned(), |line, cell| format!("{line} {cell:>width$}")),
            );
        }
    }

    /// Keeps about `max_lines` lines: the start, the end, and those that lead up to
    /// `required_line`.
    fn abridge(&mut self, max_lines: usize, required_line: Option<usize>) {
        let quarter = max_lines / 4;
        let middle = max_lines - quarter..self.lines.len().saturating_sub(quarter);
        match required_line.filter(|line| middle.contains(line)) {
            Some(line) => {
                self.omit_lines(line + 1..middle.end);
                self.omit_lines(middle.start - quarter..line + 1 - quarter);
            }
            None => self.omit_lines(middle),
        }
    }

    fn omit_lines(&mut self, lines: Range<usize>) {
        if lines.len() > 1 {
            let gap = format!("... {} left out ...", format_count(lines.len() as u64, "line"));
            self.lines.splice(lines, [self.paint(DIM, &gap)]);
        }
    }

    fn write_summary(&mut self) {
        let totals = self.recording.totals();
        let mut counts = vec![match self.tree_kind {
            TreeKind::Calls => format_count(totals.calls, "call"),
            _ => format_count(totals.attempts, "attempt"),
        }];
        if self.tree_kind == TreeKind::Choices {
            counts.push(format!("{} pruned", format_thousands(totals.pruned)));
            counts.push(format_count(totals.backtracks, "backtrack"));
        }
        if self.tree_kind != TreeKind::Calls || totals.solutions > 0 {
            counts.push(format_count(totals.solutions, "solution"));
        }
        self.lines.push(String::new());
        if self.recording.ending != EndReason::Returned {
            self.lines
                .push(self.paint(YELLOW, &escape_controls(&self.recording.describe_ending())));
        }
        self.lines.push(self.paint(BOLD, &format!("{}.", counts.join(", "))));
        let mut sentences = self.recording.summarize();
        sentences.extend(self.recording.leak.iter().map(|leak| leak.description.clone()));
        self.lines
            .extend(sentences.iter().flat_map(|sentence| sentence.lines()).map(escape_controls));
    }

    fn push_line(&mut self, text: String) {
        let mut indent = "│ ".repeat(self.depth.min(MAX_INDENT_DEPTH));
        if self.depth > MAX_INDENT_DEPTH {
            indent += &format!("[{}] ", self.depth);
        }
        self.lines.push(self.paint(DIM, &indent) + &text);
    }

    /// Appends `text` to the last line if `same_line` is set, and otherwise starts a new line.
    fn append(&mut self, same_line: bool, text: String) {
        match self.lines.last_mut() {
            Some(last) if same_line => *last += &format!("  {text}"),
            _ => self.push_line(text),
        }
    }

    fn paint(&self, style: &str, text: &str) -> String {
        if self.colour && !text.is_empty() {
            format!("\x1b[{style}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }
}

/// `name = value`; or, for a long value, the difference that `step` records for it.
fn format_argument(step: &Step, argument: &NamedValue) -> String {
    match step.differences.iter().find(|difference| difference.name == argument.name) {
        Some(difference) if argument.text.chars().count() > MAX_VALUE_CHARS => {
            escape_controls(&format!("{} ({})", argument.name, difference.text))
        }
        _ => format_values(slice::from_ref(argument)),
    }
}

fn format_values(values: &[NamedValue]) -> String {
    let format_pair = |value: &NamedValue| {
        format!("{} = {}", escape_controls(&value.name), truncate_value(&value.text))
    };
    values.iter().map(format_pair).collect::<Vec<_>>().join(", ")
}

fn truncate_value(value: &str) -> String {
    match value.char_indices().nth(MAX_VALUE_CHARS) {
        Some((end, _)) => escape_controls(&value[..end]) + "…",
        None => escape_controls(value),
    }
}

/// Escapes control characters, so that `text` cannot emit terminal commands or line breaks.
fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}
