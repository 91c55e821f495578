//! Depth first, with no marks: without a cycle, a path cannot come back to itself.

pub fn all_paths(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    walk(successors, 0, &mut vec![0], &mut found);
    found
}

/// `path` ends with `here`.
fn walk(graph: &[Vec<usize>], here: usize, path: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if here == graph.len() - 1 {
        found.push(path.clone());
        return;
    }
    for &next in &graph[here] {
        // Choose.
        path.push(next);
        // Explore.
        walk(graph, next, path, found);
        // Un-choose.
        path.pop();
    }
}
