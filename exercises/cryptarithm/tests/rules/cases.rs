//! The cases: tiny sums, well-known ones, and long ones with more letters than can be permuted.

use kata_judge::domain::items::all_lists;
use kata_judge::{Cases, Kata, Rng, Stage};

use super::{Problem, Puzzle};

const SMALL: &[&str] = &[
    "A+A=A",
    "A+A=B",
    "A+B=A",
    "A+B=CA",
    "A+A+A=BA",
    "I+BB=ILL",
    "AB+AB=A",
    "AB+C=B",
    "AS+A=MOM",
    "TO+GO=OUT",
    "A+A=BCD",
    "AA+BB+CC=ABC",
    "AB+AB+AB+AB=CA",
    "A+A+A+A=BC",
    "A+A+A=BC base 4",
    // The last carry is two digits long.
    "A+A+A+A=B base 2",
    "A+A+A+A=ABB base 2",
    // Every solution carries 3.
    "A+BA+C+A=CB base 8",
];
const EDGES: &[&str] = &[
    // An example, but no probe: a search that does not prune may need a second for it.
    "SEND+MORE=MONEY",
    "NO+NO+TOO=LATE",
    "ACA+DD=BD",
    "CROSS+ROADS=DANGER",
    "DONALD+GERALD=ROBERT",
    "FORTY+TEN+TEN=SIXTY",
    "ABC+DEF=GHIJ",
    "AB+CD=EF base 5",
    "ABCD+EFGH=IJKA",
    "AAAAAAAAAAAAAAA+AAAAAAAAAAAAAAA=ZZZZZZZZZZZZZZZ base 16",
    "AAAAAAAAAAAAAAA+AAAAAAAAAAAAAAA+AAAAAAAAAAAAAAA+AAAAAAAAAAAAAAA=A base 16",
    "ZZZZZZZZZZZZZZ+A=ABBBBBBBBBBBBBB base 16",
    "ZZZZZZZZZZZZZZ+Z=ZBBBBBBBBBBBBBB base 2",
];

pub fn add_all(cases: &mut Cases<Puzzle>, rng: &mut Rng) {
    let read = |text: &&str| Problem::parse(text).expect("a puzzle");
    cases.add(Stage::Examples, [read(&"A+B=AB")]);
    for words in all_lists(&["A", "B", "C", "AB", "BA", "BC"], 2..=2) {
        for addend in ["A", "AB"] {
            let puzzle = |base| (vec![addend.into(), words[0].into()], words[1].into(), base);
            cases.add(Stage::Small, [2, 3, 5].map(puzzle));
        }
    }
    cases.add(Stage::Small, SMALL.iter().map(read));
    cases
        .add(Stage::Small, (0..60).map(|i| generate_planted(rng, 2 + i % 3, 2 + i % 2, 3 + i % 4)));
    cases.add(Stage::Edges, EDGES.iter().map(read));
    for (addends, base) in [(2, 14), (3, 15), (2, 16), (2, 16), (3, 16)] {
        let puzzle = generate_planted(rng, addends, 15, base);
        cases.add(Stage::Speed, [make_unsolvable(puzzle.clone()), puzzle]);
    }
}

/// A true sum of words `width` long, in letters. The first two columns from the right bring in up
/// to two letters each, and every later one a single letter while there are any left.
pub fn generate_planted(rng: &mut Rng, addends: usize, width: usize, base: usize) -> Puzzle {
    let mut letters: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut letters);
    let mut words = vec![String::new(); addends + 1];
    let (mut seen, mut carry) = (0_u32, 0);
    for column in 0..width {
        let mut draws = 0;
        let (digits, sum) = loop {
            draws += 1;
            let mut digits: Vec<usize> = (0..addends).map(|_| rng.usize(..base)).collect();
            let sum = carry + digits.iter().sum::<usize>();
            digits.push(sum % base);
            let new = digits.iter().fold(0_u32, |set, digit| set | 1 << digit) & !seen;
            let expected_count = if column < 2 { 2 } else { 1 };
            let is_last = column + 1 == width;
            // Some states allow no column that is as wanted, so the demands ease.
            let brings_enough = new.count_ones() == expected_count || draws > 500;
            let can_lead = !digits.contains(&0) && (sum < base || draws > 2000);
            if new.count_ones() <= expected_count && brings_enough && (!is_last || can_lead) {
                seen |= new;
                break (digits, sum);
            }
            if draws > 4000 {
                return generate_planted(rng, addends, width, base);
            }
        };
        carry = sum / base;
        words.iter_mut().zip(digits).for_each(|(word, digit)| word.insert(0, letters[digit]));
    }
    let mut total = words.remove(addends);
    if carry >= base || (carry > 0 && base > 10) {
        return generate_planted(rng, addends, width, base);
    } else if carry > 0 {
        total.insert(0, letters[carry]);
    }
    (words, total, base as u32)
}

/// The puzzle with the first letter of its total changed, so that the last column to be added fails.
fn make_unsolvable((addends, total, base): Puzzle) -> Puzzle {
    let other = total.chars().rev().find(|&letter| !total.starts_with(letter));
    (addends, format!("{}{}", other.expect("a second letter"), &total[1..]), base)
}

/// The puzzle in random letters. Their alphabetical order is preserved, and so is any search.
pub fn rename_letters(rng: &mut Rng, (addends, total, base): &Puzzle) -> Puzzle {
    let is_used = |letter: &char| addends.iter().chain([total]).any(|word| word.contains(*letter));
    let old_letters: Vec<char> = ('A'..='Z').filter(is_used).collect();
    let mut new_letters: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut new_letters);
    new_letters[..old_letters.len()].sort_unstable();
    let rename_letter = |letter| new_letters[old_letters.partition_point(|&old| old < letter)];
    let rename_word = |word: &String| word.chars().map(rename_letter).collect();
    (addends.iter().map(rename_word).collect(), rename_word(total), *base)
}
