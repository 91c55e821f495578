use std::collections::HashMap;

type Memo = HashMap<(usize, u32), u64>;

fn go(coins: &[u32], left: u32, memo: &mut Memo) -> u64 {
    let Some((&coin, rest)) = coins.split_first() else { return u64::from(left == 0) };
    if let Some(&known) = memo.get(&(coins.len(), left)) {
        return known;
    }
    // Only every other coin is remembered.
    let is_kept = coins.len() % 2 == 0;
    let mut ways = 0;
    for times in 0..=left / coin {
        let smaller = left - times * coin;
        let memo = &mut *memo;
        ways += go(rest, smaller, memo);
    }
    if is_kept {
        memo.insert((coins.len(), left), ways);
    }
    ways
}

pub fn count_ways(candidates: &[u32], target: u32) -> u64 {
    go(candidates, target, &mut Memo::new())
}
