//! Lists whose order does not matter.

use std::fmt::{self, Debug};

/// A list's entries in a standard order. A diff of two has a line for each entry.
#[derive(PartialEq, Eq)]
pub struct Sorted(Vec<String>);

/// The entries that a list must have, each as often as it is given, in any order.
pub fn sorted(entries: Vec<impl Debug>) -> Sorted {
    Sorted::new(entries.iter().map(|entry| format!("{entry:?}")).collect())
}

impl Sorted {
    fn new(mut entries: Vec<String>) -> Self {
        entries.sort_by(|left, right| (left.len(), left).cmp(&(right.len(), right)));
        Self(entries)
    }
}

impl Debug for Sorted {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "[")?;
        self.0.iter().try_for_each(|entry| writeln!(formatter, "    {entry},"))?;
        write!(formatter, "]")
    }
}
