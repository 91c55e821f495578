//! Resolves a kata name that a user typed.

use anyhow::{Result, bail};
use kata_core::text::clip;

/// A name with a lower normalized Damerau-Levenshtein similarity is not suggested.
const MIN_SIMILARITY: f64 = 0.4;
const MAX_NAME_WIDTH: usize = 60;

/// The index of `name` in `kata_names`, ignoring case and accepting underscores for hyphens. The
/// error suggests the most similar name.
pub fn find_kata_index(kata_names: &[&str], name: &str) -> Result<usize> {
    let name = clip(name, MAX_NAME_WIDTH);
    let normalized = name.replace('_', "-").to_lowercase();
    if let Some(index) = kata_names.iter().position(|kata| *kata == normalized) {
        return Ok(index);
    }
    let similarity = |kata: &&&str| strsim::normalized_damerau_levenshtein(kata, &normalized);
    let most_similar = kata_names
        .iter()
        .rev()
        .max_by(|left, right| similarity(left).total_cmp(&similarity(right)));
    let find_by_substring =
        || kata_names.iter().find(|kata| !normalized.is_empty() && kata.contains(&normalized));
    match most_similar.filter(|kata| similarity(kata) >= MIN_SIMILARITY).or_else(find_by_substring)
    {
        Some(kata) => bail!("there is no kata called `{name}`. Did you mean `{kata}`?"),
        None => bail!("there is no kata called `{name}`. To see them all: cargo kata list"),
    }
}
