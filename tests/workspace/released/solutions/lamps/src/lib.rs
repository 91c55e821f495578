//! Decide the lamps from left to right, and never light one beside a lit one.

// TODO(author): your teaching solution, which fits on a screen and uses only `std`.

pub fn lamp_rows(n: usize) -> Vec<String> {
    let mut found = Vec::new();
    light(n, &mut String::new(), &mut found);
    found
}

fn light(n: usize, row: &mut String, found: &mut Vec<String>) {
    if row.len() == n {
        found.push(row.clone());
        return;
    }
    for lamp in ['.', '*'] {
        if lamp == '*' && row.ends_with('*') {
            continue;
        }
        // Choose.
        row.push(lamp);
        // Explore.
        light(n, row, found);
        // Un-choose.
        row.pop();
    }
}
