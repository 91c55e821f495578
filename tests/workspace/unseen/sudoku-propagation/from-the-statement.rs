// passes
/// The four demands that a move (cell * 9 + digit - 1) meets. Each must be met exactly once.
fn demands(choice: usize) -> [usize; 4] {
    let (cell, digit) = (choice / 9, choice % 9);
    let (row, col) = (cell / 9, cell % 9);
    [cell, 81 + row * 9 + digit, 162 + col * 9 + digit, 243 + (row / 3 * 3 + col / 3) * 9 + digit]
}

#[derive(Clone)]
struct State {
    alive: [bool; 729],
    options: [u8; 324],
    met: [bool; 324],
}

impl State {
    fn play(&mut self, choice: usize, moves: &[Vec<usize>]) {
        for demand in demands(choice) {
            self.met[demand] = true;
            for &rival in &moves[demand] {
                if std::mem::take(&mut self.alive[rival]) {
                    for other in demands(rival) {
                        self.options[other] -= 1;
                    }
                }
            }
        }
    }
}

pub fn count_solutions(board: &[[u8; 9]; 9], limit: usize) -> usize {
    let mut moves = vec![Vec::new(); 324];
    for choice in 0..729 {
        for demand in demands(choice) {
            moves[demand].push(choice);
        }
    }
    let mut first = State { alive: [true; 729], options: [9; 324], met: [false; 324] };
    for (cell, &digit) in board.as_flattened().iter().enumerate().filter(|given| *given.1 != 0) {
        let choice = cell * 9 + usize::from(digit) - 1;
        if !first.alive[choice] {
            return 0;
        }
        first.play(choice, &moves);
    }
    let mut count = 0;
    let mut todo = vec![first];
    while let Some(state) = todo.pop() {
        // Singles of both kinds first, then the last of the cells with the fewest candidates.
        let Some(demand) = (0..324)
            .rev()
            .filter(|&d| !state.met[d] && (d < 81 || state.options[d] < 2))
            .min_by_key(|&d| state.options[d])
        else {
            count += 1;
            if count == limit {
                break;
            }
            continue;
        };
        for &choice in moves[demand].iter().filter(|&&choice| state.alive[choice]) {
            let mut next = state.clone();
            next.play(choice, &moves);
            todo.push(next);
        }
    }
    count
}
