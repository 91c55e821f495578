//! The teaching solution, narrated: a vertex is walked once for each way of reaching it.

use kata_trace::{Look, Picture, Recorder};

pub fn examples() -> Vec<Vec<Vec<usize>>> {
    let complete = |size: usize| (0..size).map(|from| (from + 1..size).collect()).collect();
    vec![
        vec![vec![1, 2], vec![3], vec![3], vec![]],
        vec![vec![2, 1, 4], vec![4], vec![1, 3], vec![], vec![]],
        complete(6),
        vec![vec![1, 2], vec![3], vec![3], vec![4, 5], vec![6], vec![6], vec![]],
    ]
}

pub fn narrate(recorder: &mut Recorder, graph: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let edges = || (0..graph.len()).flat_map(|from| graph[from].iter().map(move |&to| (from, to)));
    // The drawing's lines have no heads, so a row gives the directions.
    let arrows = edges().map(|(from, to)| format!("{from}→{to}"));
    let picture = Picture::graph(0..graph.len(), edges()).row("edges", arrows).row("path", [0]);
    recorder.begin(format!("{}-vertex", graph.len()), picture);
    recorder.note("every path begins with 0").look(0, Look::Chosen);
    let mut search = Search { graph: &graph, path: vec![0], found: Vec::new() };
    search.walk(recorder, 0);
    search.found
}

struct Search<'a> {
    graph: &'a [Vec<usize>],
    path: Vec<usize>,
    found: Vec<Vec<usize>>,
}

impl Search<'_> {
    fn walk(&mut self, recorder: &mut Recorder, here: usize) {
        recorder.call(format!("walk(here = {here})"), |recorder| {
            if here == self.graph.len() - 1 {
                recorder.solution(format!("{:?}", self.path));
                self.found.push(self.path.clone());
                return;
            }
            if self.graph[here].is_empty() {
                recorder.note(format!("no edge leads on from {here}")).at([here]);
            }
            for &next in &self.graph[here] {
                recorder.choose(next).at([next]).look(next, Look::Chosen).link(here, next);
                recorder.push("path", next);
                self.path.push(next);
                self.walk(recorder, next);
                self.path.pop();
                recorder.backtrack();
            }
        });
    }
}
