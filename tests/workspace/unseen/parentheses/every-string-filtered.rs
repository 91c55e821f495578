// passes
pub fn parentheses(pairs: usize) -> Vec<String> {
    let spell = |mask: u32| -> String {
        (0..2 * pairs).map(|bit| if mask >> bit & 1 == 1 { '(' } else { ')' }).collect()
    };
    let step = |open: usize, c: char| if c == '(' { Some(open + 1) } else { open.checked_sub(1) };
    (0..1 << (2 * pairs)).map(spell).filter(|text| text.chars().try_fold(0, step) == Some(0)).collect()
}
