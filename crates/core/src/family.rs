//! The kinds of mistake.

/// A kind of mistake, the same across katas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "protocol", serde(rename_all = "kebab-case"))]
pub enum Family {
    /// State is not restored: wholly, in part, or on one path.
    MissingUndo,
    /// Undoes the wrong thing, or at the wrong time.
    BadUndo,
    /// A constraint is missing or wrong.
    WrongCheck,
    /// A wrong loop range, start index or next step.
    WrongChoices,
    /// Records or stops too early, too late or never.
    WrongBaseCase,
    /// The skipping of equal choices is missing or too eager.
    Duplicates,
    /// Stops at the first hit when it should go on, or ignores a success.
    WrongExit,
    /// The search is correct, but the result is built incorrectly.
    OutputFormat,
    /// Endless recursion or an endless loop.
    NoProgress,
    /// Correct, but far too slow.
    NoPruning,
    /// Unsigned underflow, an index out of bounds, byte slicing, changing a copy, overflow.
    RustPitfall,
}

impl Family {
    /// Every family, in the order of the book.
    pub const ALL: [Self; 11] = [
        Self::MissingUndo,
        Self::BadUndo,
        Self::WrongCheck,
        Self::WrongChoices,
        Self::WrongBaseCase,
        Self::Duplicates,
        Self::WrongExit,
        Self::OutputFormat,
        Self::NoProgress,
        Self::NoPruning,
        Self::RustPitfall,
    ];

    /// The name in files and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissingUndo => "missing-undo",
            Self::BadUndo => "bad-undo",
            Self::WrongCheck => "wrong-check",
            Self::WrongChoices => "wrong-choices",
            Self::WrongBaseCase => "wrong-base-case",
            Self::Duplicates => "duplicates",
            Self::WrongExit => "wrong-exit",
            Self::OutputFormat => "output-format",
            Self::NoProgress => "no-progress",
            Self::NoPruning => "no-pruning",
            Self::RustPitfall => "rust-pitfall",
        }
    }

    /// The name as a heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::MissingUndo => "Missing undo",
            Self::BadUndo => "Bad undo",
            Self::WrongCheck => "Wrong check",
            Self::WrongChoices => "Wrong choices",
            Self::WrongBaseCase => "Wrong base case",
            Self::Duplicates => "Duplicates",
            Self::WrongExit => "Wrong exit",
            Self::OutputFormat => "Output format",
            Self::NoProgress => "No progress",
            Self::NoPruning => "No pruning",
            Self::RustPitfall => "Rust pitfall",
        }
    }

    /// The inverse of [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|family| family.name() == name)
    }
}
