//! Static facts about a solution's code. The tools detect them with a parser; `cargo test` does not.

use std::str::FromStr;

macro_rules! define_cues {
    ($($(#[$doc:meta])+ $cue:ident = $name:literal,)+) => {
        /// Something that the code does. A cue filters causes, and never affects the verdict.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
        pub enum Cue {
            $($(#[$doc])+ $cue,)+
        }

        impl Cue {
            /// Every cue.
            pub const ALL: &[Self] = &[$(Self::$cue),+];

            /// The name in `mistakes.toml` and in the key.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$cue => $name,)+
                }
            }
        }
    };
}

define_cues! {
    /// Has a loop, an iterator or a recursion.
    Searches = "searches",
    /// Has a function that calls itself.
    Recurses = "recurses",
    /// Tries its choices in a loop.
    Loops = "loops",
    /// Has a `while` or a `loop`.
    LoopsOpenly = "loops-openly",
    /// Has a `while` that can iterate without changing its condition.
    StuckLoop = "stuck-loop",
    /// Works through a queue.
    Queues = "queues",
    /// Mutates state that a later choice reads.
    Mutates = "mutates",
    /// Undoes a mutation.
    Undoes = "undoes",
    /// Makes a mutation that has no matching undo.
    Lopsided = "lopsided",
    /// Undoes a choice at a different index, or with a different value.
    UndoesAmiss = "undoes-amiss",
    /// Adds to a list that the calls share, and never shortens it.
    NeverPops = "never-pops",
    /// Keeps track of what is used.
    Marks = "marks",
    /// Swaps elements.
    Swaps = "swaps",
    /// Memoizes the results of its calls.
    Remembers = "remembers",
    /// Can stop before it has tried every choice.
    ExitsEarly = "exits-early",
    /// Can leave the loop around a recursive call without a success.
    LeavesItsLoop = "leaves-its-loop",
    /// Ignores what a recursive call returns.
    DropsAResult = "drops-a-result",
    /// Records an answer, and does not return.
    FallsThrough = "falls-through",
    /// Takes its results by value, or passes a reference to a clone.
    ChangesACopy = "changes-a-copy",
    /// Adds to a number that it was given by value, and returns nothing.
    CountsInACopy = "counts-in-a-copy",
    /// Never writes to the `&mut` argument of a public function.
    CopiesItsInput = "copies-its-input",
    /// Has a range that starts at a variable.
    StartIndex = "start-index",
    /// Has a range that starts at 1, or starts its recursion with 1.
    StartsAtOne = "starts-at-one",
    /// Takes 1 from a length, or from the end of a range.
    StopsShort = "stops-short",
    /// Has a range from 0 that includes its end.
    RunsThroughN = "runs-through-n",
    /// Sorts.
    Sorts = "sorts",
    /// Has a set, `dedup` or `contains`.
    Dedups = "dedups",
    /// Divides.
    Divides = "divides",
    /// Shifts bits.
    Bitmask = "bitmask",
    /// Tests for odd or even.
    Parity = "parity",
    /// Uses saturating subtraction.
    Saturates = "saturates",
    /// Has a type of 8 or 16 bits or a float, or uses wrapping arithmetic.
    Narrows = "narrows",
    /// Has a large number of its own, such as a limit or a sentinel for infinity.
    HasALimit = "has-a-limit",
    /// Reads a clock, or counts up to a round number.
    LimitsItsEffort = "limits-its-effort",
    /// Generates random numbers.
    RollsDice = "rolls-dice",
    /// Reads standard input.
    ReadsStdin = "reads-stdin",
}

impl FromStr for Cue {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.iter().copied().find(|cue| cue.name() == name).ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|cue| cue.name()).collect();
            format!("there is no cue called `{name}`. The cues are: {}", names.join(", "))
        })
    }
}

/// What must be true of the code for a cause to be named. It is written `CUE` or `no CUE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CueRequirement {
    Present(Cue),
    Absent(Cue),
}

impl FromStr for CueRequirement {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("no ") {
            Some(name) => name.parse().map(Self::Absent),
            None => text.parse().map(Self::Present),
        }
    }
}

impl std::fmt::Display for CueRequirement {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Present(cue) => formatter.write_str(cue.name()),
            Self::Absent(cue) => write!(formatter, "no {}", cue.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_requirement_round_trips_through_its_text() {
        for requirement in Cue::ALL
            .iter()
            .flat_map(|&cue| [CueRequirement::Present(cue), CueRequirement::Absent(cue)])
        {
            assert_eq!(requirement.to_string().parse(), Ok(requirement));
        }
    }

    #[test]
    fn an_unknown_name_is_rejected_with_the_valid_names() {
        let error = "no lopsidded".parse::<CueRequirement>().unwrap_err();
        assert!(error.contains("`lopsidded`") && error.contains(" lopsided,"), "{error}");
    }
}
