/// How many combinations of the `candidates` add up to `target`.
///
/// A candidate may be used any number of times, and order does not matter.
/// README.md has the rules and examples.
pub fn count_ways(candidates: &[u32], target: u32) -> u64 {
    todo!("count the ways to make {target} from {candidates:?}")
}
