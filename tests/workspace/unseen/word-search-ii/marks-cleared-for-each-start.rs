// fails: missing-undo
pub fn words_in(grid: &[Vec<char>], words: &[&str]) -> Vec<String> {
    let mut next = vec![[0; 26]];
    let mut ends = vec![];
    for w in words {
        let mut at = 0;
        for b in w.bytes().map(|b| (b - b'a') as usize) {
            if next[at][b] == 0 {
                next[at][b] = next.len();
                next.push([0; 26]);
            }
            at = next[at][b];
        }
        ends.push(at);
    }
    fn go(g: &[Vec<char>], r: usize, c: usize, at: usize, next: &[[usize; 26]], on: &mut [bool], hit: &mut [bool]) {
        let at = next[at][g[r][c] as usize - 97];
        if at == 0 || on[r * 12 + c] {
            return;
        }
        hit[at] = true;
        on[r * 12 + c] = true;
        if r > 0 { go(g, r - 1, c, at, next, on, hit) }
        if c > 0 { go(g, r, c - 1, at, next, on, hit) }
        if r + 1 < g.len() { go(g, r + 1, c, at, next, on, hit) }
        if c + 1 < g[0].len() { go(g, r, c + 1, at, next, on, hit) }
    }
    let mut hit = vec![false; next.len()];
    for r in 0..grid.len() {
        for c in 0..grid[0].len() {
            go(grid, r, c, 0, &next, &mut [false; 144], &mut hit);
        }
    }
    words.iter().zip(ends).filter(|(_, at)| hit[*at]).map(|(w, _)| w.to_string()).collect()
}
