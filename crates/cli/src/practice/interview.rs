//! Presents a kata as an interview question, without its name, track or technique.

use anyhow::{Context, Result};
use kata_core::{Block, Message};
use kata_course::{Course, Kata, files};

/// Replaces the name of the kata's function, which would identify the kata.
const FUNCTION_NAME: &str = "solve";
/// The statement is truncated here, because the rest reveals the complexity and the technique.
const COMPLEXITY_HEADING: &str = "\n## Aim for";
/// A sentence of the statement that contains one of these is removed.
const SPOILER_KEYWORDS: [&str; 11] = [
    "backtrack",
    "recurs",
    "prun",
    "memoi",
    "dynamic prog",
    "-first",
    "trie ",
    "kata",
    "leetcode",
    "command line",
    "cargo ",
];

/// A question that is asked at the end of an interview.
pub struct Question {
    pub text: String,
    /// The model answer, or `None` if the course has no solutions.
    pub answer: Option<String>,
}

/// Returns the kata's rules and examples as Markdown.
pub fn read_statement(course: &Course, kata: &Kata) -> Result<String> {
    let text = files::read_text(&kata.directory().join("README.md"))?;
    let (_title, text) = text.split_once('\n').unwrap_or_default();
    let text = rename_function(kata, text.split(COMPLEXITY_HEADING).next().unwrap_or_default())?;
    let has_spoiler = |sentence: &str| {
        let sentence = sentence.to_lowercase();
        SPOILER_KEYWORDS.iter().any(|keyword| sentence.contains(keyword))
            || course.katas().iter().any(|kata| sentence.contains(&format!("`{}`", kata.name())))
    };
    let remove_spoilers = |prose: &str| match has_spoiler(prose) {
        false => prose.to_owned(),
        true => {
            let prose = prose.replace('\n', " ");
            prose.split_inclusive(". ").filter(|sentence| !has_spoiler(sentence)).collect()
        }
    };
    let filter_paragraph =
        |text: &str| text.split("\n- ").map(remove_spoilers).collect::<Vec<_>>().join("\n- ");
    let paragraphs: Vec<String> = text.split("\n\n").map(filter_paragraph).collect();
    Ok(format!("# The question\n{}", paragraphs.join("\n\n")))
}

/// Returns the initial file: the stub's imports and the renamed signature.
pub fn create_stub(kata: &Kata) -> Result<String> {
    let stub = kata.read_stub()?;
    let imports = stub.lines().filter(|line| line.starts_with("use "));
    let imports: String = imports.map(|line| format!("{line}\n\n")).collect();
    let signature = rename_function(kata, &kata.read_signatures()?.concat())?;
    Ok(format!("{imports}{signature} {{\n    todo!()\n}}\n"))
}

/// Returns the re-export to append to `code` so that it has the kata's function name, or an empty
/// string if none is needed.
pub fn generate_adapter(kata: &Kata, code: &str) -> Result<String> {
    let name = get_function_name(kata)?;
    let is_needed = code.contains(&format!("pub fn {FUNCTION_NAME}("))
        && !code.contains(&format!("fn {name}("));
    Ok(if is_needed {
        format!("\npub use self::{FUNCTION_NAME} as {name};\n")
    } else {
        String::new()
    })
}

/// Keeps only the headline and the body of `message`: no causes, remarks or next steps.
pub fn strip_advice(kata: &Kata, message: Message) -> Result<Message> {
    let mut body = message.body;
    for block in &mut body {
        if let Block::Code(code) = block {
            *code = rename_function(kata, code)?;
        }
    }
    Ok(Message { body, ..Message::new("interview", message.headline) })
}

/// Returns the complexity question and one follow-up question. `attempt_number` selects the
/// follow-up in rotation.
pub fn select_closing_questions(kata: &Kata, attempt_number: usize) -> Result<[Question; 2]> {
    let explanation = kata
        .open_solution()
        .ok()
        .map(|solution| files::read_text(&solution.directory().join("README.md")));
    let explanation = explanation.transpose()?.unwrap_or_default();
    let find_section = |heading: &str| {
        let mut sections = explanation.split("\n## ");
        sections.find_map(|section| section.strip_prefix(heading)).map(str::trim)
    };
    let complexity = Question {
        text: "What does your solution cost in time and in space, and why?".into(),
        answer: find_section("Complexity").map(str::to_owned),
    };
    let items = format!("\n{}", find_section("Follow-up questions").unwrap_or_default());
    let items =
        items.split("\n- ").map(|item| item.split_whitespace().collect::<Vec<_>>().join(" "));
    let mut follow_ups: Vec<Question> = items.filter_map(|item| parse_question(&item)).collect();
    let follow_up = match follow_ups.len() {
        0 => Question { text: "Which input is the worst for it, and why?".into(), answer: None },
        count => follow_ups.swap_remove(attempt_number % count),
    };
    Ok([complexity, follow_up])
}

/// Parses a list item of the form `Question? Answer`. Returns `None` if the answer is only a
/// cross-reference.
fn parse_question(item: &str) -> Option<Question> {
    let (question, answer) =
        item.split_once("? ").filter(|(_, answer)| !answer.starts_with("See "))?;
    Some(Question { text: format!("{question}?"), answer: Some(answer.to_owned()) })
}

fn rename_function(kata: &Kata, text: &str) -> Result<String> {
    Ok(text.replace(&format!("{}(", get_function_name(kata)?), &format!("{FUNCTION_NAME}(")))
}

fn get_function_name(kata: &Kata) -> Result<String> {
    kata.read_function_names()?.pop().with_context(|| format!("{} has no function", kata.name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn interview_statements_hide_the_kata_and_technique_and_keep_the_rules() {
        let course = kata_workspace_tests::real_course();
        for kata in course.katas().iter().filter(|kata| kata.is_interview_problem()) {
            let displayed = read_statement(&course, kata).unwrap() + &create_stub(kata).unwrap();
            let title = format!("# {}", kata.read_title().unwrap());
            for spoiler in [&title, kata.track(), "acktrack", "O(", &format!("-p {}", kata.name())]
            {
                assert!(!displayed.contains(spoiler), "{spoiler:?} is in:\n{displayed}");
            }
            assert_eq!(displayed.matches("pub fn solve(").count(), 2, "{displayed}");
            let full_statement = files::read_text(&kata.directory().join("README.md")).unwrap();
            let rules = |text: &str| {
                let rules = text.split("\n## ").find(|section| section.starts_with("Rules"));
                rules.unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
            };
            assert_eq!(rules(&displayed), rules(&rename_function(kata, &full_statement).unwrap()));
            let [complexity, follow_up] = select_closing_questions(kata, 0).unwrap();
            assert!(complexity.answer.is_some() && follow_up.answer.is_some(), "{}", kata.name());
        }
    }
}
