// passes
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    // Reads each number below n! as a list of places to insert at.
    (0..(1..=items.len()).product())
        .map(|mut code: usize| {
            let mut line = Vec::new();
            for (placed, &item) in items.iter().enumerate() {
                line.insert(code % (placed + 1), item);
                code /= placed + 1;
            }
            line
        })
        .collect()
}
