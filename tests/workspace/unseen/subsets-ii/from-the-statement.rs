// passes
use std::collections::HashMap;

pub fn distinct_subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut choices: HashMap<i32, usize> = HashMap::new();
    for &item in items {
        *choices.entry(item).or_insert(1) += 1;
    }
    (0..choices.values().product())
        .rev()
        .map(|mut code: usize| {
            choices
                .iter()
                .flat_map(|(&item, &base)| {
                    let times = code % base;
                    code /= base;
                    std::iter::repeat_n(item, times)
                })
                .collect()
        })
        .collect()
}
