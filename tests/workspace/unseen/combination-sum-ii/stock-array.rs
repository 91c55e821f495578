// fails: rust-pitfall
fn spend(stock: &mut [u8; 50], lowest: usize, left: usize, cur: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
    if left == 0 {
        out.push(cur.clone());
    }
    for v in lowest..=left {
        if stock[v] > 0 {
            stock[v] -= 1;
            cur.push(v as u32);
            spend(stock, v, left - v, cur, out);
            cur.pop();
            stock[v] += 1;
        }
    }
}

pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut stock = [0u8; 50];
    candidates.iter().for_each(|&c| stock[c as usize] += 1);
    let mut out = vec![];
    spend(&mut stock, 1, target as usize, &mut vec![], &mut out);
    out
}
