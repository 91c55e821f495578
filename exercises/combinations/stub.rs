/// Every way to choose `k` different numbers from 1 to `n`.
///
/// The combinations, and the numbers inside each, may come in any order. README.md has examples.
pub fn combinations(n: u32, k: u32) -> Vec<Vec<u32>> {
    todo!("choose {k} of {n} in every way")
}
