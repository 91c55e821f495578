pub fn color_graph(neighbors: &[Vec<usize>]) -> Vec<usize> {
    let n = neighbors.len();
    for k in 1..=7 {
        let mut left = vec![(1u8 << k) - 1; n];
        let mut colors = vec![0; n];
        if paint(neighbors, 0, 0, &mut left, &mut colors) {
            return colors;
        }
    }
    unreachable!("seven colours are enough")
}

fn paint(adj: &[Vec<usize>], v: usize, used: usize, left: &mut [u8], colors: &mut [usize]) -> bool {
    if v == adj.len() {
        return true;
    }
    for c in 0..=used {
        let bit = 1u8 << c;
        if left[v] & bit == 0 {
            continue;
        }
        colors[v] = c;
        let mut later = adj[v].clone();
        later.retain(|&u| u > v);
        for &u in &later {
            left[u] &= !bit;
        }
        let alive = later.iter().all(|&u| left[u] != 0);
        if alive && paint(adj, v + 1, used.max(c + 1), left, colors) {
            return true;
        }
        for &u in &later {
            left[u] |= bit;
        }
    }
    false
}
