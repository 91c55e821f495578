// fails: wrong-exit
use std::cmp::Reverse;

pub fn equal_groups(items: &[u32], k: usize) -> Option<Vec<Vec<u32>>> {
    let total: u32 = items.iter().sum();
    let share = total / k as u32;
    if share * k as u32 != total || items.iter().any(|&item| item > share) {
        return None;
    }
    let mut items = items.to_vec();
    items.sort_by_key(|&item| Reverse(item));
    let mut random = Random(0x2545_f491_4f6c_dd1d);
    for _ in 0..100 {
        if let Some(groups) = deal(items.clone(), share) {
            return Some(groups);
        }
        for i in 1..items.len() {
            items.swap(i, random.below(i + 1));
        }
    }
    None
}

fn deal(mut rest: Vec<u32>, share: u32) -> Option<Vec<Vec<u32>>> {
    let mut groups = Vec::new();
    while !rest.is_empty() {
        let mut group = Vec::new();
        for i in pick(&rest, 0, share)? {
            group.push(rest.remove(i));
        }
        groups.push(group);
    }
    Some(groups)
}

/// The indices, highest first, of some items from `from` on that add up to `need`.
fn pick(items: &[u32], from: usize, need: u32) -> Option<Vec<usize>> {
    if need == 0 {
        return Some(Vec::new());
    }
    (from..items.len())
        .filter(|&i| items[i] <= need)
        .find_map(|i| {
            let mut chosen = pick(items, i + 1, need - items[i])?;
            chosen.push(i);
            Some(chosen)
        })
}

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}
