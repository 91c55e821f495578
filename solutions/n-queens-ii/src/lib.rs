//! One queen a row. Each call returns the number of ways to fill the rows that are left.

pub fn count_n_queens(n: usize) -> u64 {
    let diagonals = vec![false; 2 * n];
    let mut taken =
        Taken { columns: vec![false; n], falling: diagonals.clone(), rising: diagonals };
    count_from(0, n, &mut taken)
}

/// The lines that are under attack. Where the queens stand is never needed.
struct Taken {
    columns: Vec<bool>,
    falling: Vec<bool>,
    rising: Vec<bool>,
}

fn count_from(row: usize, n: usize, taken: &mut Taken) -> u64 {
    if row == n {
        return 1;
    }
    let mut count = 0;
    for col in 0..n {
        // Adding n keeps the difference from going below zero.
        let (difference, sum) = (row + n - col, row + col);
        if taken.columns[col] || taken.falling[difference] || taken.rising[sum] {
            continue;
        }
        // Choose.
        taken.columns[col] = true;
        taken.falling[difference] = true;
        taken.rising[sum] = true;
        // Explore.
        count += count_from(row + 1, n, taken);
        // Un-choose.
        taken.columns[col] = false;
        taken.falling[difference] = false;
        taken.rising[sum] = false;
    }
    count
}
