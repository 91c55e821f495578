// passes
/// Forward checking and nothing more: by number, the highest colour first, on copies.
fn with_colours(neighbors: &[Vec<usize>], colours: usize) -> Option<Vec<usize>> {
    let mut todo = vec![(0, vec![(0..colours).collect::<Vec<_>>(); neighbors.len()])];
    while let Some((vertex, left)) = todo.pop() {
        if vertex == neighbors.len() {
            return Some(left.concat());
        }
        for &colour in &left[vertex] {
            let mut next = left.clone();
            next[vertex] = vec![colour];
            for &other in &neighbors[vertex] {
                next[other].retain(|&c| c != colour);
            }
            if !next.iter().any(Vec::is_empty) {
                todo.push((vertex + 1, next));
            }
        }
    }
    None
}

pub fn color_graph(neighbors: &[Vec<usize>]) -> Vec<usize> {
    (1..=neighbors.len()).find_map(|colours| with_colours(neighbors, colours)).unwrap()
}
