// passes
fn arrange(p: &mut [usize], k: usize, emit: &mut dyn FnMut(&[usize])) {
    if k == p.len() {
        return emit(p);
    }
    for i in k..p.len() {
        p.swap(k, i);
        if (0..k).all(|r| p[r].abs_diff(p[k]) != k - r) {
            arrange(p, k + 1, emit);
        }
        p.swap(k, i);
    }
}

pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut out = vec![];
    arrange(&mut (0..n).collect::<Vec<_>>(), 0, &mut |p| {
        out.push(p.iter().map(|&c| ".".repeat(c) + "Q" + &".".repeat(n - 1 - c)).collect())
    });
    out
}
