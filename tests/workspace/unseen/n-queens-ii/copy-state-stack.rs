// passes
#[derive(Clone, Copy, Default)]
struct Node {
    row: usize,
    cols: u32,
    sums: u32,
    diffs: u32,
}

pub fn count_n_queens(n: usize) -> u64 {
    let mut total = 0;
    let mut open = vec![Node::default()];
    while let Some(s) = open.pop() {
        if s.row == n {
            total += 1;
            continue;
        }
        for c in 0..n {
            let (a, b, d) = (1u32 << c, 1u32 << (s.row + c), 1u32 << (s.row + n - c));
            if s.cols & a == 0 && s.sums & b == 0 && s.diffs & d == 0 {
                open.push(Node { row: s.row + 1, cols: s.cols | a, sums: s.sums | b, diffs: s.diffs | d });
            }
        }
    }
    total
}
