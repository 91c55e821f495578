//! The results of a run, for the terminal.

use crate::platform::Platform;
use crate::review::ReviewItem;

#[derive(Debug)]
pub struct RunSummary {
    /// The names of the graded katas.
    pub katas: Vec<String>,
    /// The seed of the hidden tests.
    pub seed: u64,
    pub student_count: usize,
    /// How many cells have a mark.
    pub marked_count: usize,
    /// How many of those passed their tests.
    pub passed_count: usize,
    /// How many marks were read from the cache.
    pub cache_hit_count: usize,
    /// How many shortcuts and groups of similar solutions the class report lists.
    pub flag_count: usize,
    /// The platform that the download came from.
    pub platform: Option<Platform>,
    /// What the run imported, skipped, backed up and left untouched.
    pub notes: Vec<String>,
    pub has_gradebook: bool,
    pub reviews: Vec<ReviewItem>,
}
