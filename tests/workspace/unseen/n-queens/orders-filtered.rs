// passes
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn orders(n: usize) -> Vec<Vec<usize>> {
        let mut all = vec![vec![]];
        for _ in 0..n {
            all = all
                .iter()
                .flat_map(|q: &Vec<usize>| {
                    (0..n).filter(move |&c| safe(&q, c)).map(move |c| [q.as_slice(), &[c]].concat())
                })
                .collect();
        }
        all
    }
    orders(n).iter().map(|q| draw(n, &q)).collect()
}

fn safe(q: &[usize], c: usize) -> bool {
    q.iter().rev().zip(1..).all(|(&o, d)| o != c && o.abs_diff(c) != d)
}

fn draw(n: usize, q: &[usize]) -> Vec<String> {
    q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect()
}
