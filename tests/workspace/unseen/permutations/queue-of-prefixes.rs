// fails: wrong-check
use std::collections::VecDeque;

pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut done = vec![];
    let mut queue: VecDeque<Vec<i32>> = VecDeque::from([vec![]]);
    while let Some(prefix) = queue.pop_front() {
        if prefix.len() == items.len() {
            done.push(prefix);
            continue;
        }
        for item in items {
            if prefix.last() != Some(item) {
                let mut next = prefix.clone();
                next.push(*item);
                queue.push_back(next);
            }
        }
    }
    done
}
