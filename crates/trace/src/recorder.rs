//! The API with which a narration records its search.

use crate::canvas::Canvas;
use crate::{
    BruteForce, Cell, CellRef, Content, EndReason, Look, NamedValue, Picture, Recording, Step,
    StepKind,
};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// The conditions under which a recording stops early.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Limits {
    /// The maximum number of steps.
    pub steps: usize,
    /// The maximum sum of [`Step::estimated_size`].
    pub bytes: usize,
    /// Whether to stop at the first solution.
    pub first_solution: bool,
}

impl Limits {
    /// The default of `steps`.
    pub const MAX_STEPS: usize = 200_000;
    /// The default of `bytes`.
    pub const MAX_BYTES: usize = 24_000_000;
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: Self::MAX_STEPS, bytes: Self::MAX_BYTES, first_solution: false }
    }
}

/// Runs `narrate`, and returns its recording and answer. The answer is `None` if one of `limits`
/// stopped it.
///
/// A limit stops it by unwinding, so a narration needs no early exit that its teaching solution
/// lacks.
pub fn record<Answer>(
    limits: Limits,
    narrate: impl FnOnce(&mut Recorder) -> Answer,
) -> (Recording, Option<Answer>) {
    let mut recorder = Recorder { limits, ..Recorder::default() };
    let answer = match catch_unwind(AssertUnwindSafe(|| narrate(&mut recorder))) {
        Ok(answer) => Some(answer),
        Err(payload) => match payload.downcast::<EndReason>() {
            Ok(end_reason) => {
                recorder.recording.ending = *end_reason;
                None
            }
            Err(panic) => resume_unwind(panic),
        },
    };
    (recorder.recording, answer)
}

/// The number of attempts in a tree that has `choices` branches at each of `depth` levels.
pub fn full_tree(choices: usize, depth: usize) -> f64 {
    (0..depth).fold(0.0, |subtree_size, _| choices as f64 * (1.0 + subtree_size))
}

/// Records a search, one step per call. Highlights and drawings attach to the latest step, so calls chain.
///
/// | Search | Steps |
/// |---|---|
/// | a choice under a check | `attempt`, then `conflict`, or `valid`, `place`, ..., `backtrack` |
/// | a choice that is always allowed | `choose`, ..., `backtrack` |
/// | a branch abandoned from inside | `prune` |
/// | no tree (breadth-first or local search) | `advance` |
#[derive(Default)]
pub struct Recorder {
    limits: Limits,
    recording: Recording,
    byte_count: usize,
    canvas: Canvas,
    /// The step index of the latest attempt.
    last_attempt: Option<usize>,
    /// For each choice not yet backtracked: its step index, and the canvas checkpoint before it.
    open_choices: Vec<(usize, usize)>,
}

/// Setup.
impl Recorder {
    /// Call this first. `title` is the input in a few characters: it labels a button on the page.
    pub fn begin(&mut self, title: impl Display, picture: Picture) {
        self.canvas = Canvas::new(&picture);
        self.recording.title = title.to_string();
        self.recording.picture = picture;
    }

    /// Sets the number of `attempts` that a search without pruning makes, and describes its
    /// `method`. Omit it if nothing is pruned.
    pub fn brute_force(&mut self, attempts: f64, method: impl Display) {
        let attempts = attempts.min(f64::MAX); // JSON has no infinity.
        self.recording.brute_force = Some(BruteForce { attempts, method: method.to_string() });
    }
}

/// Steps.
impl Recorder {
    /// Shows `call`, such as `place(row = 2)`, on the call stack while `body` runs.
    pub fn call<T>(&mut self, call: impl Display, body: impl FnOnce(&mut Self) -> T) -> T {
        self.push_step(StepKind::Enter, &call);
        let result = body(self);
        self.push_step(StepKind::Leave, &call);
        result
    }

    /// A choice is about to be checked. `label` names its node in the tree: keep it to a few characters.
    pub fn attempt(&mut self, label: impl Display) -> &mut Self {
        self.last_attempt = Some(self.recording.steps.len());
        self.push_step(StepKind::Try, label)
    }

    /// The attempt passed its check.
    pub fn valid(&mut self) -> &mut Self {
        self.record_attempt_result(StepKind::Valid)
    }

    /// The attempt failed its check. `reason` follows its label: "(1,1)" "shares a column with (0,1)".
    pub fn conflict(&mut self, reason: impl Display) -> &mut Self {
        self.record_attempt_result(StepKind::Conflict).last_step().text = reason.to_string();
        self
    }

    /// Commits to the attempt. The search continues below it.
    pub fn place(&mut self) -> &mut Self {
        self.push_choice();
        self.record_attempt_result(StepKind::Place)
    }

    /// An attempt and its placement in one step, for a choice that needs no check.
    pub fn choose(&mut self, label: impl Display) -> &mut Self {
        self.push_choice();
        self.push_step(StepKind::Choose, label)
    }

    /// The rest of the current branch is skipped for `reason`: a bound, a cached result, an early
    /// `break`.
    pub fn prune(&mut self, reason: impl Display) -> &mut Self {
        self.push_step(StepKind::Prune, reason)
    }

    /// Reverts the latest `place` or `choose`, and everything drawn since.
    pub fn backtrack(&mut self) -> &mut Self {
        let (index, checkpoint) =
            self.open_choices.pop().expect("`backtrack` follows a `place` or a `choose`");
        let Step { text, at, .. } = self.recording.steps[index].clone();
        self.push_step(StepKind::Backtrack, text);
        self.last_step().at = at;
        self.last_step().changes = self.canvas.restore(checkpoint);
        self
    }

    /// A move in a search that has no tree, described by `text`: "visit (2,3)". It counts as an
    /// attempt.
    pub fn advance(&mut self, text: impl Display) -> &mut Self {
        self.push_step(StepKind::Advance, text)
    }

    /// The search has found `answer`.
    pub fn solution(&mut self, answer: impl Display) -> &mut Self {
        self.push_step(StepKind::Solution, answer)
    }

    /// Any other event, such as a forced move, described by `text`.
    pub fn note(&mut self, text: impl Display) -> &mut Self {
        self.push_step(StepKind::Note, text)
    }

    fn push_choice(&mut self) {
        self.open_choices.push((self.recording.steps.len(), self.canvas.checkpoint()));
    }

    fn record_attempt_result(&mut self, kind: StepKind) -> &mut Self {
        let attempt = &self.recording.steps
            [self.last_attempt.expect("`valid`, `conflict` and `place` follow an `attempt`")];
        let Step { text, at, trying, .. } = attempt.clone();
        let step = self.push_step(kind, text).last_step();
        (step.at, step.trying) = (at, trying);
        self
    }

    /// Appends a step, or unwinds to [`record`] if a limit has been reached.
    fn push_step(&mut self, kind: StepKind, text: impl Display) -> &mut Self {
        // The previous step's size is counted here, when nothing more can be attached to it.
        if let Some(last_step) = self.recording.steps.last() {
            self.byte_count += last_step.estimated_size();
            if self.limits.first_solution && last_step.kind == StepKind::Solution {
                resume_unwind(Box::new(EndReason::FirstSolution));
            }
        }
        if self.recording.steps.len() >= self.limits.steps || self.byte_count >= self.limits.bytes {
            resume_unwind(Box::new(EndReason::Truncated));
        }
        self.recording.steps.push(Step::new(kind, text));
        self
    }

    fn last_step(&mut self) -> &mut Step {
        self.recording.steps.last_mut().expect("a mark or a drawing follows a step")
    }
}

/// Highlights, which last for one step.
impl Recorder {
    /// Highlights the `cells` being examined. Those of an attempt carry over to its `valid`,
    /// `conflict` and `place`.
    pub fn at<'a>(&mut self, cells: impl IntoIterator<Item: Into<CellRef<'a>>>) -> &mut Self {
        let cells = self.resolve_all(cells);
        self.last_step().at.extend(cells);
        self
    }

    /// Previews `text`, such as a digit, in the attempt's empty cell.
    pub fn trying(&mut self, text: impl Display) -> &mut Self {
        self.last_step().trying = Some(text.to_string());
        self
    }

    /// Highlights the `cells` that cause a conflict. On a board, a line joins each to the attempt.
    pub fn against<'a>(&mut self, cells: impl IntoIterator<Item: Into<CellRef<'a>>>) -> &mut Self {
        let cells = self.resolve_all(cells);
        self.last_step().against.extend(cells);
        self
    }

    /// Highlights the `cells` of the line of attack, or of the conflicting row, column or box.
    pub fn along<'a>(&mut self, cells: impl IntoIterator<Item: Into<CellRef<'a>>>) -> &mut Self {
        let cells = self.resolve_all(cells);
        self.last_step().along.extend(cells);
        self
    }

    fn resolve_all<'a>(&self, cells: impl IntoIterator<Item: Into<CellRef<'a>>>) -> Vec<Cell> {
        cells.into_iter().map(|cell| self.recording.picture.resolve(cell.into())).collect()
    }
}

/// Drawings, which persist until a `backtrack` reverts them.
impl Recorder {
    /// Writes `text` in `cell`, as part of the partial solution.
    pub fn put<'a>(&mut self, cell: impl Into<CellRef<'a>>, text: impl Display) -> &mut Self {
        self.draw(cell, text, Look::Chosen)
    }

    /// Writes `text` in `cell` with the style `look`.
    pub fn draw<'a>(
        &mut self,
        cell: impl Into<CellRef<'a>>,
        text: impl Display,
        look: Look,
    ) -> &mut Self {
        self.edit_cell(cell, |content| (content.text, content.look) = (text.to_string(), look))
    }

    /// Sets the style of `cell`, and keeps its text.
    pub fn look<'a>(&mut self, cell: impl Into<CellRef<'a>>, look: Look) -> &mut Self {
        self.edit_cell(cell, |content| content.look = look)
    }

    /// Appends `text` to the row named `row`.
    pub fn push(&mut self, row: &str, text: impl Display) -> &mut Self {
        let (lane, _) = self.recording.picture.resolve(CellRef::Item(row, 0));
        self.put((row, self.canvas.used_length(lane)), text)
    }

    /// Draws a path segment between the cells `from` and `to`.
    pub fn link<'a>(
        &mut self,
        from: impl Into<CellRef<'a>>,
        to: impl Into<CellRef<'a>>,
    ) -> &mut Self {
        let from = self.recording.picture.resolve(from.into());
        self.edit_cell(to, |content| content.from = Some(from))
    }

    /// Resets `cell` to blank.
    pub fn clear<'a>(&mut self, cell: impl Into<CellRef<'a>>) -> &mut Self {
        self.edit_cell(cell, |content| *content = Content::default())
    }

    /// Displays `value` under `name`, such as the best score so far, until it is set again.
    /// `backtrack` does not revert it.
    pub fn watch(&mut self, name: &str, value: impl Display) -> &mut Self {
        self.last_step()
            .watches
            .push(NamedValue { name: name.to_owned(), text: value.to_string() });
        self
    }

    fn edit_cell<'a>(
        &mut self,
        cell: impl Into<CellRef<'a>>,
        edit: impl FnOnce(&mut Content),
    ) -> &mut Self {
        let change = self.canvas.edit(self.recording.picture.resolve(cell.into()), edit);
        self.last_step().changes.extend(change);
        self
    }
}
