//! Tries one colour, then two, and so on. Each try is a search with forward checking.

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub fn color_graph(neighbors: &[Vec<usize>]) -> Vec<usize> {
    let color_with = |palette: usize| {
        let mut search = Search {
            neighbors,
            colors: vec![None; neighbors.len()],
            options: vec![(0..palette).collect(); neighbors.len()],
        };
        search.extend(0).then(|| search.colors.into_iter().flatten().collect())
    };
    (1..=neighbors.len()).find_map(color_with).expect("a colour for each vertex is enough")
}

struct Search<'a> {
    neighbors: &'a [Vec<usize>],
    colors: Vec<Option<usize>>,
    /// For each uncoloured vertex, the colours that none of its neighbours has.
    options: Vec<BTreeSet<usize>>,
}

impl Search<'_> {
    /// The colours below `used` are in use. On `false`, all is as it was before the call.
    fn extend(&mut self, used: usize) -> bool {
        let uncolored = (0..self.colors.len()).filter(|&vertex| self.colors[vertex].is_none());
        let Some(vertex) = uncolored.min_by_key(|&vertex| self.freedom(vertex)) else {
            return true;
        };
        // Colours that no vertex has yet are all alike, so one of them stands for the rest.
        let choices: Vec<usize> = self.options[vertex].range(..=used).copied().collect();
        for color in choices {
            // Choose.
            self.colors[vertex] = Some(color);
            let struck = self.strike(vertex, color);
            // Explore.
            let is_alive = struck.iter().all(|&other| !self.options[other].is_empty());
            if is_alive && self.extend(used.max(color + 1)) {
                return true;
            }
            // Un-choose.
            for other in struck {
                self.options[other].insert(color);
            }
            self.colors[vertex] = None;
        }
        false
    }

    /// Least for the vertex with the fewest colours left, and then with the most neighbours.
    fn freedom(&self, vertex: usize) -> impl Ord {
        (self.options[vertex].len(), Reverse(self.neighbors[vertex].len()))
    }

    /// Takes `color` from the uncoloured neighbours, and returns those that still had it.
    fn strike(&mut self, vertex: usize, color: usize) -> Vec<usize> {
        let mut struck = self.neighbors[vertex].clone();
        struck.retain(|&other| self.colors[other].is_none() && self.options[other].remove(&color));
        struck
    }
}
