// passes
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    if items.len() < 2 {
        return std::iter::once(vec![]).chain(items.iter().map(|&x| vec![x])).collect();
    }
    let (a, b) = items.split_at(items.len() / 2);
    let (left, right) = std::thread::scope(|s| {
        let left = s.spawn(|| subsets(a));
        let right = subsets(b);
        (left.join().unwrap(), right)
    });
    left.iter().flat_map(|l| right.iter().map(move |r| [r.as_slice(), l].concat())).collect()
}
