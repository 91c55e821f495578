//! Works out first, from the end backwards, which words lead on. The search then meets no dead end.

pub fn sentences(text: &str, words: &[&str]) -> Vec<String> {
    let mut leading_on: Vec<Vec<&str>> = vec![Vec::new(); text.len()];
    for start in (0..text.len()).rev() {
        let leads_on = |word: &&str| {
            text[start..].starts_with(word)
                && leading_on.get(start + word.len()).is_none_or(|next| !next.is_empty())
        };
        leading_on[start] = words.iter().copied().filter(leads_on).collect();
    }
    let mut found = Vec::new();
    list(&leading_on, &mut Vec::new(), &mut found);
    found
}

fn list<'a>(leading_on: &[Vec<&'a str>], path: &mut Vec<&'a str>, found: &mut Vec<String>) {
    let Some(words) = leading_on.first() else {
        found.push(path.join(" "));
        return;
    };
    for word in words {
        // Choose.
        path.push(word);
        // Explore.
        list(&leading_on[word.len()..], path, found);
        // Un-choose.
        path.pop();
    }
}
