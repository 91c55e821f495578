//! No search at all: two staircases of knight's moves, mended where they would cross.

pub fn place_queens(n: usize) -> Option<Vec<usize>> {
    if n == 2 || n == 3 {
        return None;
    }
    let mut upper: Vec<usize> = (1..n).step_by(2).collect();
    let mut lower: Vec<usize> = (0..n).step_by(2).collect();
    // For these two remainders alone, a queen of one staircase attacks a queen of the other.
    match n % 6 {
        2 => {
            lower.swap(0, 1);
            lower[2..].rotate_left(1);
        }
        3 => {
            upper.rotate_left(1);
            lower.rotate_left(2);
        }
        _ => {}
    }
    upper.append(&mut lower);
    Some(upper)
}
