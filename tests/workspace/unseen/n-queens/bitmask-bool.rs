// fails: wrong-exit
fn go(n: usize, cols: u32, l: u32, r: u32, bits: &mut Vec<u32>, out: &mut Vec<Vec<String>>) -> bool {
    if bits.len() == n {
        out.push(bits.iter().map(|b| format!("{b:0n$b}").replace('0', ".").replace('1', "Q")).collect());
        return true;
    }
    let mut free = !(cols | l | r) & ((1 << n) - 1);
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        bits.push(bit);
        let solved = go(n, cols | bit, (l | bit) << 1, (r | bit) >> 1, bits, out);
        bits.pop();
        if solved {
            return true;
        }
    }
    false
}

pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut out = vec![];
    for c in 0..n {
        let bit = 1u32 << c;
        go(n, bit, bit << 1, bit >> 1, &mut vec![bit], &mut out);
    }
    out
}
