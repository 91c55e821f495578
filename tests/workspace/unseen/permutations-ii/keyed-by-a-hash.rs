// fails: wrong-check,wrong-choices
pub fn distinct_permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut orders = vec![vec![]];
    for &item in items {
        let mut longer = std::collections::HashMap::new();
        for order in &orders {
            for place in 0..=order.len() {
                let order = [&order[..place], &[item], &order[place..]].concat();
                let key =
                    order.iter().fold(0_i64, |key, &x| key.wrapping_mul(31).wrapping_add(x.into()));
                longer.insert(key, order);
            }
        }
        orders = longer.into_values().collect();
    }
    orders
}
