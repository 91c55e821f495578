/// Every way to add up to `target`, using each of the `candidates` once at most. Some may be equal.
///
/// The combinations, and the numbers inside each, may come in any order. README.md has examples.
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    todo!("list every way to make {target} from {candidates:?}")
}
