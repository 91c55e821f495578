//! A repeat attempt at a kata, in a file apart from the exercise.

pub mod interview;

use std::path::PathBuf;

use anyhow::Result;
use kata_analysis::Report;
use kata_core::{Message, Source, is_same_code};
use kata_course::{Course, Kata, files};

use crate::store::{self, Attempt, AttemptKind, Store};

/// A practice or interview attempt.
#[derive(Clone)]
pub struct Practice {
    pub kata: Kata,
    pub attempt: Attempt,
    /// The file in `.kata/practice/` that the learner edits.
    pub file: PathBuf,
}

impl Practice {
    /// Records a new attempt of `kind` and writes its stub.
    pub fn start(course: &Course, kata: &Kata, kind: AttemptKind) -> Result<Self> {
        let attempt = Attempt::new(kata, kind, store::get_unix_time());
        Self::from_attempt(
            course,
            Store::lock(course)?.start_attempt(attempt, Some(&create_stub(kata, kind)?))?,
        )
    }

    /// Opens a recorded `attempt`. Fails if its kata is not in `course`.
    pub fn from_attempt(course: &Course, attempt: Attempt) -> Result<Self> {
        let file = course.root().join(attempt.file_name());
        Ok(Self { kata: course.find_kata(&attempt.kata)?.clone(), attempt, file })
    }

    /// Whether the kata's name and all hints are withheld.
    pub fn is_interview(&self) -> bool {
        self.attempt.kind == AttemptKind::Interview
    }

    /// Returns the kata's name, or `interview` if that is withheld.
    pub fn display_name(&self) -> &str {
        if self.is_interview() { "interview" } else { self.kata.name() }
    }

    /// Returns the command line that resumes this attempt.
    pub fn resume_command(&self) -> String {
        let argument = if self.is_interview() { "--interview" } else { self.kata.name() };
        format!("cargo kata practice {argument}")
    }

    /// Returns the problem statement as Markdown.
    pub fn read_statement(&self, course: &Course) -> Result<String> {
        match self.is_interview() {
            true => interview::read_statement(course, &self.kata),
            false => {
                let text = files::read_text(&self.kata.directory().join("README.md"))?;
                Ok(redirect_statement(
                    &text,
                    &self.kata,
                    &self.attempt.file_name(),
                    &self.resume_command(),
                ))
            }
        }
    }

    /// Reads the file, and converts it to the form that the kata's judge expects.
    pub fn read_source(&self) -> Result<Source> {
        let mut text = files::read_source(&self.file)?.text;
        if is_same_code(&text, &create_stub(&self.kata, self.attempt.kind)?) {
            text = self.kata.read_stub()?;
        } else if self.is_interview() {
            text += &interview::generate_adapter(&self.kata, &text)?;
        }
        Ok(Source { name: self.attempt.file_name(), text })
    }

    /// Builds the feedback on `report`. An interview gets the symptom without the causes.
    pub fn build_message(&self, report: &Report) -> Result<Message> {
        match self.is_interview() {
            true => interview::strip_advice(&self.kata, report.to_message()),
            false => Ok(report.to_message()),
        }
    }
}

fn create_stub(kata: &Kata, kind: AttemptKind) -> Result<String> {
    if kind == AttemptKind::Interview { interview::create_stub(kata) } else { kata.read_stub() }
}

/// Replaces the exercise's file and test command in `statement` with `file_name` and `command`.
/// Removes the paragraph on `kata leetcode`, since that command writes to the exercise's file.
fn redirect_statement(statement: &str, kata: &Kata, file_name: &str, command: &str) -> String {
    let paragraphs = statement.split("\n\n").filter(|text| !text.contains("cargo kata leetcode"));
    Vec::from_iter(paragraphs)
        .join("\n\n")
        .replace(&kata.learner_file_name(), file_name)
        .replace(&format!("cargo test -p {}", kata.name()), command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn practice_statements_never_mention_the_exercise_file() {
        let course = kata_workspace_tests::real_course();
        for kata in course.katas() {
            for kind in [AttemptKind::Practice, AttemptKind::Interview] {
                let practice =
                    Practice::from_attempt(&course, Attempt::new(kata, kind, 0)).unwrap();
                let statement = practice.read_statement(&course).unwrap();
                for text in ["src/lib.rs", "cargo test", "kata leetcode"] {
                    assert!(!statement.contains(text), "{text:?} is in:\n{statement}");
                }
                let names_file = statement.contains(&practice.attempt.file_name());
                assert_eq!(names_file, kind == AttemptKind::Practice, "{statement}");
            }
        }
    }
}
