// fails: wrong-exit
pub type Constraint = (usize, usize, Vec<(i32, i32)>);

fn tighten(d: &mut [Vec<i32>], cs: &[Constraint]) -> bool {
    loop {
        let mut changed = false;
        for (a, b, ok) in cs {
            let live: Vec<_> = ok.iter().filter(|p| d[*a].contains(&p.0) && d[*b].contains(&p.1)).collect();
            if live.is_empty() {
                return false;
            }
            let before = d[*a].len() + d[*b].len();
            d[*a].retain(|x| live.iter().any(|p| p.0 == *x));
            d[*b].retain(|y| live.iter().any(|p| p.1 == *y));
            changed |= d[*a].len() + d[*b].len() < before;
        }
        if !changed {
            return true;
        }
    }
}

pub fn solve(domains: &[Vec<i32>], constraints: &[Constraint]) -> Option<Vec<i32>> {
    let n = domains.len();
    (0..n * 3).find_map(|attempt| {
        let mut d = domains.to_vec();
        for step in 0..n {
            let v = (attempt + step) % n;
            d = (0..d[v].len()).find_map(|i| {
                let mut next = d.clone();
                next[v] = vec![d[v][(i + attempt / n) % d[v].len()]];
                tighten(&mut next, constraints).then_some(next)
            })?;
        }
        Some(d.iter().map(|x| x[0]).collect())
    })
}
