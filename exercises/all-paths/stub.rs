/// Every path from vertex 0 to the last vertex, in a directed graph that has no cycle.
///
/// The paths may come in any order. README.md has the rules and examples.
pub fn all_paths(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    todo!("list the paths through {successors:?}")
}
