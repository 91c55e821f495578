// passes
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    // A Gray code: each subset is the last with one item put in or taken out.
    let mut held = Vec::new();
    let mut all: Vec<_> = (1..1usize << items.len())
        .map(|step| {
            let item = items[step.trailing_zeros() as usize];
            match held.iter().position(|&other| other == item) {
                Some(at) => {
                    held.swap_remove(at);
                }
                None => held.push(item),
            }
            held.clone()
        })
        .collect();
    all.push(vec![]);
    all
}
