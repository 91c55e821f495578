//! The teaching solution, narrated: a row for each group.

use std::cmp::Reverse;

use kata_trace::{Look, Picture, Recorder, full_tree};

pub fn examples() -> Vec<(Vec<u32>, usize)> {
    vec![
        (vec![3, 3, 2], 2),
        (vec![4, 1, 3, 2, 5], 3),
        (vec![3, 3, 2, 2, 2, 2], 2),
        (vec![7, 6, 6, 4, 4, 4, 3, 2], 3),
    ]
}

pub fn narrate(
    recorder: &mut Recorder,
    (mut items, k): (Vec<u32>, usize),
) -> Option<Vec<Vec<u32>>> {
    items.sort_unstable_by_key(|&item| Reverse(item));
    let picture = (0..k).map(name).fold(Picture::rows().row("items", &items), Picture::empty_row);
    recorder.begin(format!("{} items, k = {k}", items.len()), picture);
    recorder.brute_force(full_tree(k, items.len()), "any group for every item");
    let total: u32 = items.iter().sum();
    if !total.is_multiple_of(k as u32) {
        recorder.note(format!("{k} does not divide the total, {total}"));
        return None;
    }
    let share = total / k as u32;
    recorder.note(format!("the items are sorted, and each group must make {share}"));
    let mut groups = vec![Vec::new(); k];
    deal(recorder, &items, 0, &mut groups, &mut vec![share; k]).then_some(groups)
}

fn deal(
    recorder: &mut Recorder,
    items: &[u32],
    next: usize,
    groups: &mut [Vec<u32>],
    room: &mut [u32],
) -> bool {
    recorder.call(format!("deal(items = {:?}, room = {room:?})", &items[next..]), |recorder| {
        let Some(&item) = items.get(next) else {
            recorder.solution(format!("{groups:?}"));
            return true;
        };
        for group in 0..groups.len() {
            recorder.attempt(format!("{item} in #{}", group + 1)).at([("items", next)]);
            if item > room[group] {
                recorder.conflict(format!("does not fit: the room left is {}", room[group]));
                continue;
            }
            if let Some(twin) = room[..group].iter().position(|&other| other == room[group]) {
                recorder.conflict(format!("is no new choice: {} had the same room", name(twin)));
                continue;
            }
            recorder.valid().place().push(&name(group), item).look(("items", next), Look::Dim);
            groups[group].push(item);
            room[group] -= item;
            if deal(recorder, items, next + 1, groups, room) {
                return true;
            }
            groups[group].pop();
            room[group] += item;
            recorder.backtrack();
        }
        false
    })
}

fn name(group: usize) -> String {
    format!("group {}", group + 1)
}
