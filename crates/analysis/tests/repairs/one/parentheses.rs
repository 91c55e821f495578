use std::collections::VecDeque;

pub fn parentheses(pairs: usize) -> Vec<String> {
    let mut finished = vec![];
    let mut queue = VecDeque::from([(String::new(), 0, 0)]);
    while let Some((s, opened, closed)) = queue.pop_front() {
        if closed == pairs {
            finished.push(s);
            continue;
        }
        if opened < pairs {
            queue.push_back((s.clone() + "(", opened + 1, closed));
        } else if closed < opened {
            queue.push_back((s + ")", opened, closed + 1));
        }
    }
    finished
}
