// passes
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(n: usize, cols: u32, l: u32, r: u32, q: &mut Vec<usize>, out: &mut Vec<Vec<String>>) {
        if q.len() == n {
            out.push(draw(n, &q));
        }
        let mut free = !(cols | l | r) & ((1 << n) - 1);
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            q.push(bit.trailing_zeros() as usize);
            go(n, cols | bit, (l | bit) << 1, (r | bit) >> 1, q, out);
            q.pop();
        }
    }
    let mut out = vec![];
    go(n, 0, 0, 0, &mut vec![], &mut out);
    out
}

fn draw(n: usize, q: &[usize]) -> Vec<String> {
    q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect()
}
