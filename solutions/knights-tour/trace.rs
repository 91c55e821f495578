//! The teaching solution, narrated: each move is weighed by its ways on.

use kata_trace::{Picture, Recorder};

type Square = (usize, usize);
type Board = (usize, usize, Square);

pub fn examples() -> Vec<Board> {
    let corner = (0, 0);
    vec![(3, 3, corner), (3, 4, corner), (4, 5, corner), (5, 5, corner), (8, 8, (0, 1))]
}

pub fn narrate(recorder: &mut Recorder, board @ (rows, cols, start): Board) -> Option<Vec<Square>> {
    let picture = Picture::chessboard(rows, cols).legend("1", "place in the tour");
    recorder.begin(format!("{rows}×{cols}"), picture);
    let mut path = Vec::new();
    visit(recorder, board, start, &mut path).then_some(path)
}

fn visit(recorder: &mut Recorder, board: Board, here: Square, path: &mut Vec<Square>) -> bool {
    recorder.call(format!("visit{}", name(here)), |recorder| {
        recorder.choose(name(here)).at([here]).put(here, path.len() + 1);
        if let Some(&last) = path.last() {
            recorder.link(last, here);
        }
        path.push(here);
        if path.len() == board.0 * board.1 {
            recorder.solution(format!("a tour that ends on {}", name(here)));
            return true;
        }
        let ways_on = |next| moves_from(board, next, path).len();
        let mut moves = moves_from(board, here, path);
        moves.sort_by_key(|&next| ways_on(next));
        if moves.is_empty() {
            recorder.note("no move is left").at([here]);
        } else if moves.len() > 1 {
            let weigh = |&next: &Square| format!("{} has {}", name(next), ways_on(next));
            let counts: Vec<String> = moves.iter().map(weigh).collect();
            recorder.note(format!("ways on: {}", counts.join(", "))).at(moves.clone());
        }
        if moves.into_iter().any(|next| visit(recorder, board, next, path)) {
            return true;
        }
        path.pop();
        recorder.backtrack();
        false
    })
}

fn moves_from((rows, cols, _): Board, (row, col): Square, path: &[Square]) -> Vec<Square> {
    let squares = (0..rows * cols).map(|index| (index / cols, index % cols));
    squares
        .filter(|to| row.abs_diff(to.0) * col.abs_diff(to.1) == 2 && !path.contains(to))
        .collect()
}

fn name((row, col): Square) -> String {
    format!("({row},{col})")
}
