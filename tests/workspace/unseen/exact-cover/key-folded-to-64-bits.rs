// fails: wrong-check
use std::collections::HashMap;

pub fn count_covers(items: usize, options: &[Vec<usize>]) -> u64 {
    let mut covering = vec![Vec::new(); items];
    for option in options {
        let mask = option.iter().fold(0u128, |mask, &item| mask | 1 << item);
        for &item in option {
            covering[item].push(mask);
        }
    }
    count((1 << items) - 1, &covering, &mut HashMap::new())
}

fn count(open: u128, covering: &[Vec<u128>], known: &mut HashMap<u64, u64>) -> u64 {
    if open == 0 {
        return 1;
    }
    let key = (open ^ (open >> 64)) as u64;
    if let Some(&covers) = known.get(&key) {
        return covers;
    }
    let mut covers = 0;
    for &mask in &covering[open.trailing_zeros() as usize] {
        if mask & open == mask {
            covers += count(open ^ mask, covering, known);
        }
    }
    known.insert(key, covers);
    covers
}
