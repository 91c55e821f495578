// passes
#[derive(Default)]
struct Node<'a> {
    children: [Option<Box<Node<'a>>>; 26],
    word: Option<&'a str>,
}

/// Those of the `words` that some path through the `grid` spells, each once.
pub fn words_in(grid: &[Vec<char>], words: &[&str]) -> Vec<String> {
    let mut root = Node::default();
    for &word in words {
        let mut node = &mut root;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')].get_or_insert_default();
        }
        node.word = Some(word);
    }
    let mut used = vec![vec![false; grid[0].len()]; grid.len()];
    let mut found = Vec::new();
    for row in 0..grid.len() {
        for col in 0..grid[0].len() {
            walk(grid, (row, col), &mut root, &mut used, &mut found);
        }
    }
    found.into_iter().map(String::from).collect()
}

fn walk<'a>(
    grid: &[Vec<char>],
    (row, col): (usize, usize),
    parent: &mut Node<'a>,
    used: &mut [Vec<bool>],
    found: &mut Vec<&'a str>,
) {
    if row >= grid.len() || col >= grid[0].len() || used[row][col] {
        return;
    }
    let Some(node) = &mut parent.children[grid[row][col] as usize - 'a' as usize] else {
        return;
    };
    // Taking the word out of the trie keeps a second path from reporting it again.
    found.extend(node.word.take());
    used[row][col] = true;
    for next in [
        (row.wrapping_sub(1), col),
        (row + 1, col),
        (row, col.wrapping_sub(1)),
        (row, col + 1),
    ] {
        walk(grid, next, node, used, found);
    }
    used[row][col] = false;
}
