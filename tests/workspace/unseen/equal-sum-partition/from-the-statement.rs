// passes
/// Fills one group at a time, and starts each with the largest item that is left.
pub fn equal_groups(items: &[u32], k: usize) -> Option<Vec<Vec<u32>>> {
    let total: u32 = items.iter().sum();
    if !total.is_multiple_of(k as u32) {
        return None;
    }
    let share = total / k as u32;
    let mut left = items.to_vec();
    left.sort();
    let mut todo: Vec<(Vec<u32>, Vec<Vec<u32>>, u32)> = vec![(left, vec![], 0)];
    while let Some((mut left, mut groups, room)) = todo.pop() {
        if room == 0 {
            let Some(largest) = left.pop() else { return Some(groups) };
            groups.push(vec![largest]);
            todo.push((left, groups, share.checked_sub(largest)?));
            continue;
        }
        let most = room.min(*groups.last()?.last()?);
        for (at, &item) in left.iter().enumerate() {
            if item <= most && left.get(at + 1) != Some(&item) {
                let (mut left, mut groups) = (left.clone(), groups.clone());
                groups.last_mut()?.push(left.remove(at));
                todo.push((left, groups, room - item));
            }
        }
    }
    None
}
