//! The teaching solution, narrated: each uncoloured vertex shows the colours that it has left.

use std::cmp::Reverse;

use kata_trace::{Look, Picture, Recorder, full_tree};

pub fn examples() -> Vec<Vec<Vec<usize>>> {
    let ring = |size: usize| -> Vec<Vec<usize>> {
        let sides = |vertex: usize| [(vertex + 1) % size, (vertex + size - 1) % size];
        (0..size).map(sides).map(|[next, last]| vec![next.min(last), next.max(last)]).collect()
    };
    let mut wheel = ring(7);
    wheel.iter_mut().for_each(|neighbors| neighbors.push(7));
    wheel.push((0..7).collect());
    // Two of the pairs from five things are neighbours if they have nothing in common.
    let pairs: Vec<u32> = (0..32_u32).filter(|set| set.count_ones() == 2).collect();
    let apart = |pair: &u32| (0..pairs.len()).filter(|&other| pairs[other] & pair == 0).collect();
    vec![ring(4), ring(5), wheel, pairs.iter().map(apart).collect()]
}

pub fn narrate(recorder: &mut Recorder, neighbors: Vec<Vec<usize>>) -> Vec<usize> {
    let vertices = neighbors.len();
    let edges = (0..vertices).flat_map(|from| neighbors[from].iter().map(move |&to| (from, to)));
    let picture = Picture::graph(0..vertices, edges.filter(|(from, to)| from < to))
        .caption("Colours are numbered from 0. The search tries k = 1, 2, ... colours in turn.")
        .meaning(Look::Colour(0), "colour given")
        .meaning(Look::Pencil, "colours still possible");
    recorder.begin(format!("{vertices}-vertex"), picture);
    let mut search = Search { neighbors: &neighbors, colors: vec![None; vertices], palette: 0 };
    let mut attempts = 0.0;
    loop {
        search.palette += 1;
        attempts += full_tree(search.palette, vertices);
        recorder.brute_force(attempts, "any colour on every vertex");
        recorder.choose(format!("k={}", search.palette)).watch("colours", search.palette);
        (0..vertices).for_each(|vertex| search.pencil(recorder, vertex));
        if search.extend(recorder, 0) {
            return search.colors.into_iter().flatten().collect();
        }
        recorder.note(format!("every choice has failed: k = {} is too few", search.palette));
        recorder.backtrack();
    }
}

struct Search<'a> {
    neighbors: &'a [Vec<usize>],
    colors: Vec<Option<usize>>,
    palette: usize,
}

impl Search<'_> {
    fn extend(&mut self, recorder: &mut Recorder, used: usize) -> bool {
        recorder.call(format!("extend(used = {used})"), |recorder| {
            let freedom = |&vertex: &usize| {
                (self.options(vertex).len(), Reverse(self.neighbors[vertex].len()))
            };
            let Some(vertex) = self.uncolored(0..self.colors.len()).min_by_key(freedom) else {
                recorder
                    .solution(format!("{:?}", self.colors.iter().flatten().collect::<Vec<_>>()));
                return true;
            };
            for color in self.options(vertex).into_iter().filter(|&color| color <= used) {
                recorder.attempt(format!("v{vertex}={color}")).at([vertex]).trying(color);
                self.colors[vertex] = Some(color);
                let around: Vec<usize> = self.uncolored(self.neighbors[vertex].clone()).collect();
                if let Some(&stuck) = around.iter().find(|&&other| self.options(other).is_empty()) {
                    recorder.conflict(format!("leaves vertex {stuck} no colour")).against([stuck]);
                } else {
                    recorder.valid().place().draw(vertex, color, Look::Colour(color % 12));
                    around.iter().for_each(|&other| self.pencil(recorder, other));
                    if self.extend(recorder, used.max(color + 1)) {
                        return true;
                    }
                    recorder.backtrack();
                }
                self.colors[vertex] = None;
            }
            false
        })
    }

    fn uncolored(&self, among: impl IntoIterator<Item = usize>) -> impl Iterator<Item = usize> {
        among.into_iter().filter(|&vertex| self.colors[vertex].is_none())
    }

    fn options(&self, vertex: usize) -> Vec<usize> {
        let is_free = |&color: &usize| {
            self.neighbors[vertex].iter().all(|&other| self.colors[other] != Some(color))
        };
        (0..self.palette).filter(is_free).collect()
    }

    fn pencil(&self, recorder: &mut Recorder, vertex: usize) {
        let options: Vec<String> = self.options(vertex).iter().map(usize::to_string).collect();
        recorder.draw(vertex, options.join(" "), Look::Pencil);
    }
}
