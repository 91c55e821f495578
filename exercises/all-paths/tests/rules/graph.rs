//! Directed graphs without a cycle: their written form, and ways to make them.

use kata_judge::text::compact;
use kata_judge::{Arguments, Rng, parse};

/// The successors of each vertex.
pub type Graph = Vec<Vec<usize>>;

const MAX_PARSED_VERTICES: usize = 20;

pub fn from_arguments(given: &mut Arguments) -> Result<Graph, String> {
    given.take("successors graph")
}

/// Reads `[[1,2],[2],[]]`.
pub fn read(text: &str) -> Result<Graph, String> {
    let graph = Arguments::read(text, from_arguments)?;
    let vertices = graph.len();
    if !(2..=MAX_PARSED_VERTICES).contains(&vertices) {
        return Err(format!("give 2 to {MAX_PARSED_VERTICES} vertices, not {vertices}"));
    }
    for (from, successors) in graph.iter().enumerate() {
        if let Some(to) = successors.iter().find(|&&to| to >= vertices) {
            return Err(format!("{from} leads to {to}, but the last vertex is {}", vertices - 1));
        }
        parse::distinct(successors.clone()).map_err(|error| format!("after {from}, {error}"))?;
    }
    match find_cycle_vertex(&graph) {
        Some(vertex) => Err(format!("there may be no cycle, but vertex {vertex} leads to itself")),
        None => Ok(graph),
    }
}

pub fn write(graph: &Graph) -> String {
    compact(&graph.iter().map(|successors| compact(successors)).collect::<Vec<_>>())
}

fn find_cycle_vertex(graph: &Graph) -> Option<usize> {
    let mut reach: Vec<u32> = graph.iter().map(|to| to.iter().map(|to| 1 << to).sum()).collect();
    for via in 0..graph.len() {
        let onward = reach[via];
        reach.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
    }
    (0..graph.len()).find(|&vertex| reach[vertex] >> vertex & 1 == 1)
}

/// Every edge goes forward in `order`, and `has_edge` is asked about each that could.
pub fn build_forward_graph(order: &[usize], mut has_edge: impl FnMut() -> bool) -> Graph {
    let mut graph = vec![Vec::new(); order.len()];
    for (index, &from) in order.iter().enumerate() {
        graph[from].extend(order[index + 1..].iter().filter(|_| has_edge()));
    }
    graph
}

pub fn build_complete_graph(vertices: usize) -> Graph {
    build_forward_graph(&Vec::from_iter(0..vertices), || true)
}

/// The start is early and the goal is late, but not always first and last.
pub fn generate_random(rng: &mut Rng, vertices: usize, percent: u32) -> Graph {
    let mut order = Vec::from_iter(1..vertices - 1);
    rng.shuffle(&mut order);
    order.insert(usize::from(rng.u8(..4) == 0), 0);
    order.insert(order.len() - usize::from(rng.u8(..4) == 0), vertices - 1);
    let mut graph = build_forward_graph(&order, || rng.u32(..100) < percent);
    graph.iter_mut().for_each(|successors| rng.shuffle(successors));
    graph
}

/// The graph without `removed`, whose higher vertices move down by one.
pub fn remove_vertex(graph: &Graph, removed: usize) -> Graph {
    let renumber = |successors: &Vec<usize>| {
        let kept = successors.iter().filter(|&&to| to != removed);
        kept.map(|&to| to - usize::from(to > removed)).collect()
    };
    graph[..removed].iter().chain(&graph[removed + 1..]).map(renumber).collect()
}
