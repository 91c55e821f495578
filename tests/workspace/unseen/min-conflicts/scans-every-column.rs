// passes
/// O(n²): each move reads three arrays for every column of a row.
pub fn place_queens(n: usize) -> Option<Vec<usize>> {
    if n == 2 || n == 3 {
        return None;
    }
    let mut seed = 0x5EED_u64;
    let mut below = |bound: usize| {
        seed ^= seed << 13;
        seed ^= seed >> 7;
        seed ^= seed << 17;
        (seed >> 16) as usize % bound
    };
    loop {
        let (mut columns, mut rising, mut falling) = (vec![0; n], vec![0; 2 * n], vec![0; 2 * n]);
        let mut queens = vec![0; n];
        let mut best = Vec::new();
        for step in 0..2 * n + 200 {
            let mut row = step;
            if step >= n {
                let is_attacked = |&row: &usize| {
                    let col = queens[row];
                    columns[col] + rising[row + col] + falling[n + row - col] > 3
                };
                let attacked: Vec<usize> = (0..n).filter(is_attacked).collect();
                if attacked.is_empty() {
                    return Some(queens);
                }
                row = attacked[below(attacked.len())];
                let col = queens[row];
                columns[col] -= 1;
                rising[row + col] -= 1;
                falling[n + row - col] -= 1;
            }
            let mut fewest = i32::MAX;
            for col in 0..n {
                let attacks = columns[col] + rising[row + col] + falling[n + row - col];
                if attacks < fewest {
                    fewest = attacks;
                    best.clear();
                }
                if attacks == fewest {
                    best.push(col);
                }
            }
            let col = best[below(best.len())];
            queens[row] = col;
            columns[col] += 1;
            rising[row + col] += 1;
            falling[n + row - col] += 1;
        }
    }
}
