// fails: bad-undo
use std::collections::BTreeMap;

fn each(groups: &[(u32, u32)], g: usize, left: u32, bag: &mut Vec<u32>, hit: &mut impl FnMut(&[u32])) {
    if left == 0 {
        return hit(bag);
    }
    let Some(&(value, have)) = groups.get(g) else { return };
    for k in 0..=have.min(left / value) {
        bag.extend(std::iter::repeat(value).take(k as usize));
        each(groups, g + 1, left - k * value, bag, hit);
        bag.truncate(g);
    }
}

pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut tally = BTreeMap::new();
    for &c in candidates {
        *tally.entry(c).or_insert(0) += 1;
    }
    let groups: Vec<(u32, u32)> = tally.into_iter().collect();
    let mut out = vec![];
    each(&groups, 0, target, &mut vec![], &mut |b| out.push(b.to_vec()));
    out
}
