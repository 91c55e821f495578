/// A colour for each vertex, counted from 0, so that neighbours differ and the colours are fewest.
///
/// `neighbors[v]` lists the vertices that share an edge with `v`. README.md has the rules and examples.
pub fn color_graph(neighbors: &[Vec<usize>]) -> Vec<usize> {
    todo!("colour the graph {neighbors:?}")
}
