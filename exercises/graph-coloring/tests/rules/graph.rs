//! Graphs, and their two written forms: `3: 0-1 1-2`, and DIMACS.

use kata_judge::Arguments;
use kata_judge::parse::number;
use kata_judge::text::clip;

/// The neighbours of each vertex.
pub type Graph = Vec<Vec<usize>>;
type Edge = (usize, usize);

const MAX_VERTICES: usize = 500;

/// An edge may be given twice, and either way round.
pub fn from_edges(vertices: usize, edges: impl IntoIterator<Item = Edge>) -> Graph {
    let mut graph = vec![Vec::new(); vertices];
    for (from, to) in edges {
        graph[from].push(to);
        graph[to].push(from);
    }
    for neighbors in &mut graph {
        neighbors.sort_unstable();
        neighbors.dedup();
    }
    graph
}

pub fn edges(graph: &Graph) -> impl Iterator<Item = Edge> {
    graph.iter().enumerate().flat_map(|(from, neighbors)| {
        neighbors.iter().filter(move |&&to| from < to).map(move |&to| (from, to))
    })
}

pub fn write(graph: &Graph) -> String {
    let edges: String = edges(graph).map(|(from, to)| format!(" {from}-{to}")).collect();
    format!("{}:{edges}", graph.len())
}

pub fn read(text: &str) -> Result<Graph, String> {
    if text.trim_start().starts_with(['c', 'p', 'e', 'x']) {
        return read_dimacs(text);
    }
    let (vertices, edges) =
        text.split_once(':').ok_or("give the number of vertices, a colon, and then the edges")?;
    let vertices = read_size(vertices)?;
    let edges = edges.split([' ', ',', '\t', '\r', '\n']).filter(|word| !word.is_empty());
    let edges = edges.map(|word| match word.split_once('-') {
        Some((from, to)) => read_edge(from, to, 0, vertices),
        None => Err(format!("an edge is written like 0-1, but one is \"{}\"", clip(word, 30))),
    });
    Ok(from_edges(vertices, edges.collect::<Result<Vec<_>, _>>()?))
}

/// The function's own `neighbors`, or `n` and a list of `edges`.
pub fn from_arguments(given: &mut Arguments) -> Result<Graph, String> {
    if given.has("n vertices edges") || given.left() == 2 {
        let vertices: usize = given.take("n vertices")?;
        return validate_graph(vertices, given.take("edges")?);
    }
    let graph: Graph = given.take("neighbors neighbours graph adj")?;
    let arcs = (0..).zip(&graph).flat_map(|(from, all)| all.iter().map(move |&to| (from, to)));
    let is_mutual = |&(from, to): &Edge| graph.get(to).is_some_and(|back| back.contains(&from));
    if let Some((from, to)) = arcs.clone().find(|arc| arc.0 == arc.1 || !is_mutual(arc)) {
        let fault =
            if from == to { "itself".into() } else { format!("{to}, which does not list it") };
        return Err(format!(
            "vertex {from} lists {fault}. If these are edges, write: n = VERTICES, edges = [...]"
        ));
    }
    validate_graph(graph.len(), arcs.collect())
}

fn validate_graph(vertices: usize, edges: Vec<Edge>) -> Result<Graph, String> {
    let vertices = read_size(&vertices.to_string())?;
    let edge = |(from, to): Edge| read_edge(&from.to_string(), &to.to_string(), 0, vertices);
    Ok(from_edges(vertices, edges.into_iter().map(edge).collect::<Result<Vec<_>, _>>()?))
}

fn read_dimacs(text: &str) -> Result<Graph, String> {
    let (mut sizes, mut edges) = (None, Vec::new());
    for (index, line) in text.lines().enumerate() {
        let on_line = |error: String| format!("line {}: {error}", index + 1);
        match (line.split_whitespace().collect::<Vec<_>>().as_slice(), sizes) {
            ([], _) => {}
            ([first, ..], _) if first.starts_with('c') => {}
            (["p", "edge" | "edges" | "col", vertices, declared_count], None) => {
                let declared_count =
                    number(declared_count, "the number of edges", 0..=1_000_000_usize);
                sizes =
                    Some((read_size(vertices).map_err(on_line)?, declared_count.map_err(on_line)?));
            }
            // A vertex's weight, and what a generator says of the graph, have no bearing on colours.
            (["n", _, _] | ["x" | "d" | "v", _, ..], _) => {}
            (["e", from, to], Some((vertices, _))) => {
                edges.push(read_edge(from, to, 1, vertices).map_err(on_line)?);
            }
            _ => {
                let expected = if sizes.is_none() { "p edge VERTICES EDGES" } else { "e FROM TO" };
                return Err(on_line(format!("expected `{expected}`, not \"{}\"", clip(line, 30))));
            }
        }
    }
    let (vertices, declared_count) = sizes.ok_or("there is no line `p edge VERTICES EDGES`")?;
    // Some published files count each edge twice, and list it once.
    if edges.len() < declared_count && 2 * edges.len() != declared_count {
        return Err(format!(
            "the `p` line promises {declared_count} edges, but there are {}",
            edges.len()
        ));
    }
    Ok(from_edges(vertices, edges))
}

fn read_size(text: &str) -> Result<usize, String> {
    number(text, "the number of vertices", 1..=MAX_VERTICES)
}

/// `first` is what the text calls vertex 0.
fn read_edge(from: &str, to: &str, first: usize, vertices: usize) -> Result<Edge, String> {
    let vertex = |text| number(text, "a vertex", first..=first + vertices - 1);
    let (from, to) = (vertex(from)?, vertex(to)?);
    if from == to {
        return Err(format!("vertex {from} is its own neighbour, so no colouring exists"));
    }
    Ok((from - first, to - first))
}
