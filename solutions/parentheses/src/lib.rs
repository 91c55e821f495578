//! Two counts say which character may come next, so every branch ends in an answer.

pub fn parentheses(pairs: usize) -> Vec<String> {
    let mut found = Vec::new();
    extend(pairs, 0, 0, &mut String::new(), &mut found);
    found
}

fn extend(pairs: usize, opened: usize, closed: usize, text: &mut String, found: &mut Vec<String>) {
    if text.len() == 2 * pairs {
        found.push(text.clone());
        return;
    }
    if opened < pairs {
        // Choose.
        text.push('(');
        // Explore.
        extend(pairs, opened + 1, closed, text, found);
        // Un-choose. The counts are passed by value, so they need no undo.
        text.pop();
    }
    if closed < opened {
        text.push(')');
        extend(pairs, opened, closed + 1, text, found);
        text.pop();
    }
}
