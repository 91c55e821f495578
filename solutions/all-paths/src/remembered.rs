//! The ways on from a vertex do not depend on the way there, so each vertex's are worked out once.

type Paths = Vec<Vec<usize>>;

pub fn all_paths(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    paths_from(successors, 0, &mut vec![None; successors.len()]).clone()
}

fn paths_from<'a>(graph: &[Vec<usize>], here: usize, known: &'a mut [Option<Paths>]) -> &'a Paths {
    let paths = known[here].take().unwrap_or_else(|| {
        if here == graph.len() - 1 {
            return vec![vec![here]];
        }
        let mut paths = Vec::new();
        for &next in &graph[here] {
            let onward = paths_from(graph, next, known);
            paths.extend(onward.iter().map(|rest| [&[here], &rest[..]].concat()));
        }
        paths
    });
    known[here].insert(paths)
}
