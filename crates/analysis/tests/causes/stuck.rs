pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = vec![Vec::new()];
    let mut at = 0;
    while at < items.len() {
        let known = all.len();
        if known > 1 {
            continue;
        }
        for index in 0..known {
            all.push([&all[index][..], &items[at..=at]].concat());
        }
        at += 1;
    }
    all
}
