// passes
use std::collections::HashSet;

#[derive(PartialEq, Eq, Hash)]
enum Line {
    Col(usize),
    Up(usize),
    Down(isize),
}

fn lines(row: usize, col: usize) -> [Line; 3] {
    [Line::Col(col), Line::Up(row + col), Line::Down(row as isize - col as isize)]
}

pub fn first_board(n: usize) -> Option<Vec<usize>> {
    let mut taken = HashSet::new();
    let mut board = Vec::new();
    let mut below = n;
    while board.len() < n {
        let row = board.len();
        if let Some(col) =
            (0..below).rfind(|&col| lines(row, col).iter().all(|line| !taken.contains(line)))
        {
            taken.extend(lines(row, col));
            board.push(col);
            below = n;
        } else {
            below = board.pop()?;
            for line in lines(row - 1, below) {
                taken.remove(&line);
            }
        }
    }
    Some(board)
}
