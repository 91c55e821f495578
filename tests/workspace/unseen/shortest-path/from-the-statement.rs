// passes
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

type Square = (usize, usize);

/// A*, from the goal back to the start.
pub fn shortest_path(walls: &[Vec<bool>], start: Square, goal: Square) -> Option<Vec<Square>> {
    let mut onward: HashMap<Square, Option<Square>> = HashMap::new();
    let mut heap = BinaryHeap::from([(Reverse(0), 0, goal, None)]);
    while let Some((_, steps, here, from)) = heap.pop() {
        if onward.contains_key(&here) {
            continue;
        }
        onward.insert(here, from);
        if here == start {
            return Some(std::iter::successors(Some(start), |square| onward[square]).collect());
        }
        let (row, col) = here;
        for (r, c) in
            [(row, col.wrapping_sub(1)), (row + 1, col), (row, col + 1), (row.wrapping_sub(1), col)]
        {
            if walls.get(r).and_then(|line| line.get(c)) == Some(&false) {
                let guess = steps + 1 + r.abs_diff(start.0) + c.abs_diff(start.1);
                heap.push((Reverse(guess), steps + 1, (r, c), Some(here)));
            }
        }
    }
    None
}
