//! How Word Search II is asked, and what makes a list of words right.

pub mod cases;
mod sign;

use std::collections::BTreeSet;

use kata_judge::domain::letters::{self, Cell, are_neighbours, example_walk};
use kata_judge::text::{WIDTH, clip, count, first_lines, grid, wrap};
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, Rng, Rules, Suspect, Symptom,
};

const MAX_PARSED_WORDS: usize = 30_000;

/// The grid's rows, and the words.
type Input = (Vec<String>, Vec<String>);

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "word-search-ii";
    const EXAMPLE: &str = "star/tone/apis star,stare,stone,stats,son,pin";

    type Function = fn(&[Vec<char>], &[&str]) -> Vec<String>;
    type Input = Input;
    type Answer = Vec<String>;

    fn call(words_in: Self::Function, (rows, words): Input) -> Vec<String> {
        words_in(&to_char_grid(&rows), &words.iter().map(String::as_str).collect::<Vec<_>>())
    }

    fn cases(cases: &mut Cases<Input>, rng: &mut Rng) {
        cases::add_all(cases, rng);
    }

    fn random(rng: &mut Rng) -> Option<Input> {
        Some(cases::generate_planted(rng, (4, 5), "aabcd", 7, 12))
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Input> {
        [(2, 50), (4, 200), (6, 800), (8, 2000)]
            .map(|(stem, words)| cases::one_stem(stem, words))
            .into()
    }

    fn parse(text: &str) -> Result<Input, String> {
        let (rows, words) = (text.trim().split_once(char::is_whitespace))
            .ok_or("give the rows with / between them, then a space, and then the words")?;
        let words = words
            .split(|c: char| c == ',' || c.is_whitespace())
            .filter(|candidate| !candidate.is_empty());
        validate_input((
            rows.split('/').map(str::to_owned).collect(),
            words.map(str::to_owned).collect(),
        ))
    }

    fn from_arguments(given: &mut Arguments) -> Result<Input, String> {
        validate_input((given.take_rows("grid board")?, given.take("words")?))
    }

    fn write((rows, words): &Input) -> String {
        format!("{} {}", rows.join("/"), words.join(","))
    }

    fn describe((rows, words): &Input) -> String {
        let subject = match &words[..] {
            [word] => format!("{:?}", clip(word, 30)),
            _ => count(words.len(), "word"),
        };
        format!("{subject} in a {} by {} grid", rows.len(), rows[0].len())
    }

    fn draw_input(input: &Input) -> Option<String> {
        Some(draw_grid(input, &[]))
    }

    fn size((rows, words): &Input) -> usize {
        10_000 * rows.len() * rows[0].len() + words.len()
    }
}

/// Not `ListRules`, since it takes a search to tell whether a word belongs in the list.
impl Rules for Problem {
    /// The words that are in the grid.
    type Expected = BTreeSet<String>;
    const ASSUMPTIONS: &[Assumption] = &[
        Assumption::in_what(STOPS_AT_A_WORD, Cue::ExitsEarly),
        Assumption::in_question(CELL_STAYS_USED, Cue::Recurses),
    ];

    fn expected(_input: &Input, found: &Vec<String>) -> BTreeSet<String> {
        found.iter().cloned().collect()
    }

    fn check(input: &Input, found: &Vec<String>, right: &BTreeSet<String>) -> Result<(), Symptom> {
        let given = Self::expected(input, found);
        let by_length = |word: &&String| word.len();
        let (symptom, path) = if let Some(word) = given.difference(right).min_by_key(by_length) {
            (describe_unexpected_word(input, word), None)
        } else if let Some(word) = find_first_repeat(found) {
            (Symptom::new(sign::REPEAT, format!("It returned {word:?} more than once.")), None)
        } else if let Some(word) = right.difference(&given).min_by_key(by_length) {
            let path = find_walk(input, word, false);
            let location = if path.is_some() { "the marked cells spell it" } else { "it is there" };
            let symptom =
                Symptom::new(sign::MISSING, format!("It left out {word:?}, but {location}."))
                    .sign_if(
                        given.iter().any(|candidate| word.starts_with(candidate)),
                        sign::LONGER_WORD_LOST,
                    )
                    .sign_if(
                        input
                            .1
                            .iter()
                            .any(|candidate| candidate != word && candidate.starts_with(word)),
                        sign::SHORTER_WORD_LOST,
                    )
                    .sign_if(found.is_empty(), sign::EMPTY);
            (symptom, path)
        } else {
            return Ok(());
        };
        Err(symptom.drawing(&draw_grid(input, &path.unwrap_or_default())))
    }

    fn draw(_input: &Input, found: &Vec<String>) -> String {
        let mut lines: Vec<String> =
            found.iter().map(|candidate| format!("{:?}", clip(candidate, 60))).collect();
        lines.sort();
        lines.insert(0, count(found.len(), "word"));
        first_lines(&lines.join("\n"), 200)
    }

    fn fingerprint(_input: &Input, found: &Vec<String>) -> String {
        let mut sorted = found.clone();
        sorted.sort();
        sorted.join(",")
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        let misses = evidence.first(sign::MISSING);
        Suspect::those_with(&[
            (evidence.first(sign::REPEAT), FOUND_ONCE_FOR_EACH_PATH),
            (evidence.first(sign::UNLISTED), NOT_A_WHOLE_WORD),
            (evidence.all(sign::NEEDS_A_CELL_TWICE), CELL_USED_TWICE),
            (evidence.first(sign::INVENTED), STEP_TO_NO_NEIGHBOUR),
            (evidence.all(sign::LONGER_WORD_LOST), STOPS_AT_A_WORD),
            (evidence.all(sign::SHORTER_WORD_LOST), ONLY_LEAVES_ARE_WORDS),
            (misses, CELL_STAYS_USED),
            (misses, STEP_NEVER_TRIED),
        ])
    }
}

fn validate_input((rows, words): Input) -> Result<Input, String> {
    if !(1..=MAX_PARSED_WORDS).contains(&words.len()) {
        return Err(format!("give 1 to {MAX_PARSED_WORDS} words, not {}", words.len()));
    }
    if let Some(stray) = (rows.concat() + &words.concat()).chars().find(|c| !c.is_ascii_lowercase())
    {
        return Err(format!("the grid and the words hold only a to z, not {stray:?}"));
    }
    if let Some(word) = find_first_repeat(&words) {
        return Err(format!("{word:?} is there twice, and all must differ"));
    }
    for word in [
        words.iter().min_by_key(|candidate| candidate.len()),
        words.iter().max_by_key(|candidate| candidate.len()),
    ] {
        letters::within_limits(rows.clone(), word.map_or("", String::as_str))?;
    }
    Ok((rows, words))
}

fn to_char_grid(rows: &[String]) -> Vec<Vec<char>> {
    rows.iter().map(|row| row.chars().collect()).collect()
}

fn find_first_repeat(words: &[String]) -> Option<&String> {
    let mut seen = BTreeSet::new();
    words.iter().find(|&word| !seen.insert(word))
}

fn describe_unexpected_word(input @ (_, words): &Input, word: &String) -> Symptom {
    let returned = format!("It returned {:?}", clip(word, 30));
    if !words.contains(word) {
        return Symptom::new(sign::UNLISTED, format!("{returned}, which is not one of the words."));
    }
    let reuses = find_walk(input, word, true).is_some();
    let qualifier = if reuses { " without using a cell twice" } else { "" };
    Symptom::new(sign::INVENTED, format!("{returned}, but no path spells it{qualifier}."))
        .sign_if(reuses, sign::NEEDS_A_CELL_TWICE)
}

/// Cells that spell `word`, to explain a verdict with. `None` proves nothing.
fn find_walk((rows, _): &Input, word: &str, may_reuse: bool) -> Option<Vec<Cell>> {
    example_walk((rows.len(), rows[0].len()), word.len(), &|walk, cell @ (row, col)| {
        rows[row].as_bytes()[col] == word.as_bytes()[walk.len()]
            && walk.last().is_none_or(|&last| are_neighbours(last, cell))
            && (may_reuse || !walk.contains(&cell))
    })
}

fn draw_grid((rows, words): &Input, marked: &[Cell]) -> String {
    let listed = first_lines(&wrap(&format!("words: {}", words.join(" ")), WIDTH - 8), 2);
    format!("{}\n\n{listed}", grid(&to_char_grid(rows), marked))
}

const FOUND_ONCE_FOR_EACH_PATH: Suspect = Suspect {
    id: "found-once-for-each-path",
    family: Family::Duplicates,
    what: "a word is recorded for each path that spells it",
    question: "What tells the second path that its word has been found?",
};
const NOT_A_WHOLE_WORD: Suspect = Suspect {
    id: "not-a-whole-word",
    family: Family::WrongBaseCase,
    what: "letters are recorded that only begin a word, or that are left over from another path",
    question: "What marks the end of a word, and what exactly do you record there?",
};
const CELL_USED_TWICE: Suspect = Suspect {
    id: "cell-used-twice",
    family: Family::WrongCheck,
    what: "a path may step onto a cell that it has used",
    question: "Is the cell marked before its neighbours are tried, and does each step look at the mark?",
};
const STEP_TO_NO_NEIGHBOUR: Suspect = Suspect {
    id: "step-to-no-neighbour",
    family: Family::WrongChoices,
    what: "a path steps to a cell that is not beside its last one, or skips a letter",
    question: "Which four cells come next, and what happens at the edge of the grid?",
};
const STOPS_AT_A_WORD: Suspect = Suspect {
    id: "stops-at-a-word",
    family: Family::WrongExit,
    what: "a path ends at its first word, though a longer one begins with it",
    question: "You have found `star`. Where is `stare`?",
};
const ONLY_LEAVES_ARE_WORDS: Suspect = Suspect {
    id: "only-leaves-are-words",
    family: Family::WrongBaseCase,
    what: "a word is lost if a longer one begins with it",
    question: "With `star` and `stare` in the list, what says that a word ends at the `r`?",
};
const CELL_STAYS_USED: Suspect = Suspect {
    id: "cell-stays-used",
    family: Family::MissingUndo,
    what: "a cell stays marked after the path has left it",
    question: "Does every way out of a call clear the mark that it set?",
};
const STEP_NEVER_TRIED: Suspect = Suspect {
    id: "step-never-tried",
    family: Family::WrongChoices,
    what: "some start or some direction is never tried",
    question: "Does the search begin on every cell, and go all four ways from each?",
};
