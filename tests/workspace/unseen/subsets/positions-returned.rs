// fails: output-format
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    (0..items.len() as i32).fold(vec![vec![]], |acc: Vec<Vec<i32>>, i| {
        let grown = acc.iter().map(|s| [s.as_slice(), &[i]].concat());
        grown.chain(acc.clone()).collect()
    })
}
