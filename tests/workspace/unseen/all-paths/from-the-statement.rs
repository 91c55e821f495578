// passes
/// Every path from vertex 0 to the last vertex, in a directed graph that has no cycle.
pub fn all_paths(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut paths = Vec::new();
    walk(successors, 0, &mut Vec::new(), &mut paths);
    paths
}

fn walk(
    successors: &[Vec<usize>],
    vertex: usize,
    path: &mut Vec<usize>,
    paths: &mut Vec<Vec<usize>>,
) {
    path.push(vertex);
    if vertex == successors.len() - 1 {
        paths.push(path.clone());
    } else {
        for &next in &successors[vertex] {
            walk(successors, next, path, paths);
        }
    }
    path.pop();
}
