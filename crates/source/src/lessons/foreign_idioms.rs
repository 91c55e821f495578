//! Recognizes idioms from other languages, by the rules in `foreign_idioms.toml`.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{ErrorContext, Lesson};
use crate::tokens::PatternMatch;

/// The error codes for an unknown variable, function, type, method or field.
const UNRESOLVED_NAME_CODES: [&str; 9] =
    ["E0412", "E0423", "E0425", "E0433", "E0574", "E0599", "E0609", "E0610", "E0615"];

static RULES: LazyLock<Vec<IdiomRule>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct RuleFile {
        idiom: Vec<IdiomRule>,
    }
    toml::from_str::<RuleFile>(include_str!("foreign_idioms.toml"))
        .expect("foreign_idioms.toml is valid")
        .idiom
});

/// One `[[idiom]]` table. The header of `foreign_idioms.toml` describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct IdiomRule {
    explanation: String,
    trigger: Trigger,
    #[serde(default)]
    codes: Vec<String>,
    #[serde(default)]
    phrases: Vec<String>,
    forms: Vec<Vec<String>>,
}

/// Where the error must be, relative to a pattern match, for the rule to apply.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Trigger {
    /// A syntax error in the match, or adjacent to it.
    SyntaxError,
    /// An unresolved name or a syntax error at a literal token of the pattern.
    LiteralToken,
    /// An error that spans the whole match, or is at a literal token of the pattern.
    WholeMatch,
    /// An error that spans the capture `$x`.
    CaptureX,
}

/// Code at a compile error that is written as in another language.
pub struct ForeignIdiom {
    /// The tokens of the idiom.
    pub tokens: Range<usize>,
    /// Candidate Rust equivalents, most likely first.
    pub translations: Vec<String>,
    explanation: &'static str,
}

impl ErrorContext<'_> {
    /// The idioms that would explain the error, most likely first.
    pub fn find_foreign_idioms(&self) -> Vec<ForeignIdiom> {
        /// How many tokens before the error an idiom may begin.
        const MAX_TOKENS_BEFORE_ERROR: usize = 40;
        let starts = self.error_tokens.start.saturating_sub(MAX_TOKENS_BEFORE_ERROR)
            ..self.error_tokens.end + 1;
        let matches_error = |IdiomRule { codes, phrases, .. }: &&IdiomRule| {
            (codes.is_empty() || codes.iter().any(|code| self.error.has_code(&[code])))
                && (phrases.is_empty() || phrases.iter().any(|phrase| self.error.mentions(phrase)))
        };
        let mut idioms = Vec::new();
        for rule in RULES.iter().filter(matches_error) {
            for (pattern, templates) in rule.forms.iter().filter_map(|form| form.split_first()) {
                let matches = self.code.find_matches(pattern, starts.clone());
                idioms.extend(
                    matches
                        .iter()
                        .filter(|pattern_match| self.is_triggered(&rule.trigger, pattern_match))
                        .map(|pattern_match| ForeignIdiom {
                            tokens: pattern_match.tokens.clone(),
                            translations: templates
                                .iter()
                                .map(|template| pattern_match.expand(template))
                                .collect(),
                            explanation: &rule.explanation,
                        }),
                );
            }
        }
        idioms
    }

    fn is_triggered(&self, trigger: &Trigger, pattern_match: &PatternMatch) -> bool {
        let (error_tokens, is_syntax_error) = (&self.error_tokens, self.error.code.is_none());
        let is_at_literal_token =
            error_tokens.len() <= 3 && pattern_match.is_literal_token(error_tokens.start);
        match trigger {
            Trigger::SyntaxError => {
                is_syntax_error
                    && pattern_match.tokens.start <= error_tokens.end
                    && error_tokens.start <= pattern_match.tokens.end
            }
            Trigger::LiteralToken => {
                (is_syntax_error || self.error.has_code(&UNRESOLVED_NAME_CODES))
                    && is_at_literal_token
            }
            Trigger::WholeMatch => {
                is_at_literal_token
                    || (error_tokens.start == pattern_match.tokens.start
                        && error_tokens.end + 1 >= pattern_match.tokens.end)
            }
            Trigger::CaptureX => {
                pattern_match.capture("x") == Some(self.error_text())
                    && pattern_match.tokens.contains(&error_tokens.start)
            }
        }
    }
}

/// Syntax or a name from Python, JavaScript, Java or C++.
pub fn explain_foreign_idiom(context: &ErrorContext) -> Option<Lesson> {
    let idiom = context.find_foreign_idioms().into_iter().next()?;
    let original =
        context.code.slice(idiom.tokens).split_whitespace().collect::<Vec<_>>().join(" ");
    let original = kata_core::text::clip(original.trim_end_matches([';', '{', ' ']), 50);
    let text = format!("`{original}` is how another language says it. {}", idiom.explanation);
    let lesson =
        Lesson::new("habits", text, idiom.translations.into_iter().next().unwrap_or_default());
    let caution = "The similar name that the compiler suggests is something else.";
    Some(lesson.with_caution(context, "similar name, but", caution).with_caution(
        context,
        "is a keyword",
        caution,
    ))
}
