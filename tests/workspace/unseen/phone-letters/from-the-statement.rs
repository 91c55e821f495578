// passes
pub fn phone_letters(digits: &str) -> Vec<String> {
    const FIRST: &[u8] = b"adgjmptw{";
    digits.bytes().rev().fold(vec![String::new()], |tails, digit| {
        let key = usize::from(digit - b'2');
        tails
            .iter()
            .flat_map(|tail| {
                (FIRST[key]..FIRST[key + 1])
                    .rev()
                    .map(move |letter| format!("{}{tail}", letter as char))
            })
            .collect()
    })
}
