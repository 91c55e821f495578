//! Each item in turn chooses a group: the largest item first, and one of any groups that are alike.

use std::cmp::Reverse;

pub fn equal_groups(items: &[u32], k: usize) -> Option<Vec<Vec<u32>>> {
    let total: u32 = items.iter().sum();
    if !total.is_multiple_of(k as u32) {
        return None;
    }
    let mut items = items.to_vec();
    items.sort_unstable_by_key(|&item| Reverse(item));
    let mut groups = vec![Vec::new(); k];
    let mut room = vec![total / k as u32; k];
    deal(&items, &mut groups, &mut room).then_some(groups)
}

/// On `true` every item is in a group. On `false` the groups are as they were before the call.
fn deal(items: &[u32], groups: &mut [Vec<u32>], room: &mut [u32]) -> bool {
    let Some((&item, rest)) = items.split_first() else {
        // No group is over its share, so none can be under it.
        return true;
    };
    for group in 0..groups.len() {
        // Groups with the same room have the same future.
        if item > room[group] || room[..group].contains(&room[group]) {
            continue;
        }
        // Choose.
        groups[group].push(item);
        room[group] -= item;
        // Explore.
        if deal(rest, groups, room) {
            return true;
        }
        // Un-choose.
        groups[group].pop();
        room[group] += item;
    }
    false
}
