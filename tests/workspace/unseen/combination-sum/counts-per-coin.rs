// fails: output-format
fn assign(coins: &[u32], counts: &mut Vec<u32>, left: u32, emit: &mut dyn FnMut(&[u32])) {
    let i = counts.len();
    if i == coins.len() {
        if left == 0 {
            emit(counts);
        }
        return;
    }
    for times in 0..=left / coins[i] {
        counts.push(times);
        assign(coins, counts, left - times * coins[i], emit);
        counts.pop();
    }
}

pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut out = Vec::new();
    assign(candidates, &mut Vec::new(), target, &mut |counts| {
        out.push(candidates.iter().zip(counts).filter(|(_, n)| **n > 0).map(|(c, _)| *c).collect());
    });
    out
}
