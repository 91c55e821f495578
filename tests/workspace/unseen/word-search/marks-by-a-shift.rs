// fails: wrong-check
pub fn exists(board: &mut [Vec<char>], word: &str) -> bool {
    if word.len() > board.len() * board[0].len() {
        return false;
    }
    let mut answer = false;
    for i in 0..board.len() {
        for j in 0..board[0].len() {
            answer |= probe(board, word.as_bytes(), 0, i as isize, j as isize);
        }
    }
    answer
}

fn probe(board: &mut [Vec<char>], w: &[u8], at: usize, i: isize, j: isize) -> bool {
    if at == w.len() {
        return true;
    }
    let (m, n) = (board.len() as isize, board[0].len() as isize);
    if i < 0 || j < 0 || i >= m || j >= n {
        return false;
    }
    let (a, b) = (i as usize, j as usize);
    if board[a][b] != w[at] as char {
        return false;
    }
    let keep = board[a][b];
    board[a][b] = (keep as u8 + 40) as char;
    let mut hit = false;
    for (di, dj) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        hit = hit || probe(board, w, at + 1, i + di, j + dj);
    }
    board[a][b] = keep;
    hit
}
