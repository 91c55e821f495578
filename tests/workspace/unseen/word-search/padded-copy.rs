// passes
fn seek(mut pad: [char; 64], at: usize, word: &[char]) -> bool {
    match word {
        [] => true,
        [first, rest @ ..] if *first == pad[at] => {
            pad[at] = ' ';
            [at - 8, at - 1, at + 1, at + 8].into_iter().any(|next| seek(pad, next, rest))
        }
        _ => false,
    }
}

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let mut pad = [' '; 64];
    for (r, row) in grid.iter().enumerate() {
        pad[8 * r + 9..][..row.len()].copy_from_slice(row);
    }
    let word: Vec<char> = word.chars().collect();
    (0..64).any(|at| seek(pad, at, &word))
}
