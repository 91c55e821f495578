//! No bound, but dominance: keeps only the loads that no lighter load matches in value.

use std::cmp::Reverse;
use std::iter::successors;
use std::rc::Rc;

#[derive(Clone, Default)]
struct Load {
    weight: u64,
    value: u64,
    /// The item added last, and the load that it was added to.
    last: Option<Rc<(usize, Load)>>,
}

pub fn best_load(items: &[(u64, u64)], capacity: u64) -> Vec<usize> {
    let mut frontier = vec![Load::default()];
    for (index, &(weight, value)) in items.iter().enumerate() {
        let with_item = |load: &Load| Load {
            weight: load.weight + weight,
            value: load.value + value,
            last: Some(Rc::new((index, load.clone()))),
        };
        let has_room = frontier.iter().filter(|load| load.weight + weight <= capacity);
        let grown: Vec<Load> = has_room.map(with_item).collect();
        frontier.extend(grown);
        frontier.sort_by_key(|load| (load.weight, Reverse(load.value)));
        frontier.dedup_by(|heavier, lighter| heavier.value <= lighter.value);
    }
    let best = frontier.last().and_then(|load| load.last.as_deref());
    successors(best, |(_, before)| before.last.as_deref()).map(|&(index, _)| index).collect()
}
