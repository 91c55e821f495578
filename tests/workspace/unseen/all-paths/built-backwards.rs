// fails: output-format
pub fn all_paths(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    fn to(v: usize, g: &[Vec<usize>]) -> Vec<Vec<usize>> {
        if v == 0 {
            return vec![vec![0]];
        }
        let mut all: Vec<_> = (0..g.len()).filter(|&u| g[u].contains(&v)).flat_map(|u| to(u, g)).collect();
        all.iter_mut().for_each(|p| p.insert(0, v));
        all
    }
    to(successors.len() - 1, successors)
}
