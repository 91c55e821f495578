// fails: output-format
fn visit(items: &[i32], slots: &mut [i32], at: usize, emit: &mut dyn FnMut(&[i32])) {
    if at == items.len() {
        emit(slots);
        return;
    }
    for value in [items[at], 0] {
        slots[at] = value;
        visit(items, slots, at + 1, emit);
    }
}

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut answer = Vec::new();
    let mut slots = vec![0; items.len()];
    visit(items, &mut slots, 0, &mut |s| {
        answer.push(s.iter().copied().filter(|&v| v != 0).collect());
    });
    answer
}
