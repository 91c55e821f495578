// passes
use std::collections::VecDeque;

fn spin(rest: &mut VecDeque<i32>, line: &mut Vec<i32>, emit: &mut impl FnMut(Vec<i32>)) {
    if rest.is_empty() {
        emit(line.clone());
    }
    for _ in 0..rest.len() {
        line.push(rest.pop_front().unwrap());
        spin(rest, line, emit);
        rest.push_back(line.pop().unwrap());
    }
}

pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = vec![];
    spin(&mut items.iter().copied().collect(), &mut vec![], &mut |p| all.push(p));
    all
}
