//! Renders a student's feedback page. It is self-contained, and reveals nothing about the seed, the
//! reference solutions or other students.

use kata_core::{Invocation, Message, NextStep, Verdict, shell_quote};
use kata_course::CheckResult;
use maud::{Html, html};

use super::context::ReportContext;
use super::markup::{get_status_class, render_blocks, render_document, render_prose};
use super::row::StudentRow;
use crate::grader::Grader;
use crate::mark::{Grade, HIDDEN_FAILURE_NOTE, Mark};
use crate::score::Score;
use crate::submission::SolutionFile;
use crate::weights::get_stage_name;
use crate::work::StudentWork;

/// `grades` has one element for each grader of `context`.
pub fn render_page(
    context: ReportContext,
    row: &StudentRow,
    work: &StudentWork,
    grades: &[(Grade, Score)],
) -> String {
    let body = html! {
        header {
            div { p.eyebrow { "Feedback on your katas" } h1 { (row.name) } }
            div.figures {
                @if let (Some(total), Some(percent)) = (row.total, row.percent) {
                    p { b { (percent) "%" } " " (total) " of " (context.max_points()) " points" }
                } @else {
                    p { b { "No total yet" } " A kata needs your instructor's review" }
                }
            }
        }
        @if !work.file_notes.is_empty() {
            section.card.notice.ungraded {
                h2 { "About your files" }
                ul { @for note in &work.file_notes { li { (note) } } }
            }
        }
        @for ((grader, (grade, score)), kata) in context.graders.iter().zip(grades).zip(&work.katas) {
            (render_kata(context, grader, kata.file.as_ref().map(|file| &file.solution), grade, score))
        }
        footer {
            @if context.partial_credit {
                "A stage earns its points in proportion to the cases that pass."
            } @else {
                "A stage earns its points when all of its cases pass."
            }
        }
    };
    render_document(&format!("Feedback for {}", row.name), body)
}

fn render_kata(
    context: ReportContext,
    grader: &Grader,
    solution: Option<&SolutionFile>,
    grade: &Grade,
    score: &Score,
) -> Html {
    let name = grader.kata().name();
    html! {
        section.card.kata.(get_status_class(score.get_shown_status())) id=(name) {
            div.title {
                h2 { (name) }
                span.pill { (score.label()) }
                @if let Ok(points) = score.points { p { b { (points) } " / " (grader.max_points()) } }
            }
            @if let Some(adjustment) = &score.adjustment { p.lines { (adjustment.to_sentence()) } }
            // Any other reason may name a classmate, or the instructor's settings.
            @if score.points.is_err() {
                p {
                    @if let Grade::Ungraded(reason) = grade { (render_prose(reason)) " " }
                    "Your instructor has to review this before it gets its points."
                }
            }
            @if let (Some(mark), Some(SolutionFile::Found { path, code })) = (grade.mark(), solution) {
                @match &mark.check_result {
                    CheckResult::CompileError(error) => {
                        (render_blocks(&error.to_message(name).body))
                        @if let Some(lesson) = &error.lesson { p.muted { "read " code { (lesson.documentation_link()) } } }
                    }
                    CheckResult::Judged(verdict) if verdict.failure.is_some() => {
                        (render_stages(grader, grade))
                        (render_failure(context, mark, verdict, code))
                    }
                    _ => {}
                }
                (render_listing(path, code, mark))
            }
        }
    }
}

fn render_stages(grader: &Grader, grade: &Grade) -> Html {
    html! {
        ul.stages {
            @for &(stage, max_points) in grader.stage_points() {
                @let has_points = max_points.to_f64() > 0.0;
                @let (class, symbol) = match grade.passes_stage(stage) {
                    true => ("passed", "✓"),
                    false => (if has_points { "failed" } else { "absent" }, "✗"),
                };
                li.(class) {
                    p {
                        b { (symbol) " " (get_stage_name(stage)) } " "
                        span {
                            @if has_points {
                                (grade.compute_points(&[(stage, max_points)])) " / " (max_points)
                            } @else {
                                "does not count"
                            }
                        }
                    }
                    p { (grade.describe_stage(stage)) }
                }
            }
        }
    }
}

fn render_failure(context: ReportContext, mark: &Mark, verdict: &Verdict, code: &str) -> Html {
    let Some(failure) = &verdict.failure else { return html! {} };
    let message = mark.to_message(&verdict.kata);
    let command = NextStep::file_command("run", &[&shell_quote(&failure.input)]);
    html! {
        h3 { "The smallest input that fails" }
        p { b { (message.headline) } }
        (render_blocks(&message.body))
        @if mark.fails_hidden_case { p { (HIDDEN_FAILURE_NOTE) } }
        @if let Some(hint) = &mark.line_hint {
            h3 { (hint.heading()) }
            pre { (hint.line) " | " (code.lines().nth(hint.line - 1).unwrap_or_default().trim()) }
            p.question { (render_prose(&hint.text)) }
        }
        (render_causes(context, &message))
        p.muted { "To see it yourself: " code { (command.render(&verdict.kata, &Invocation::default())) } }
    }
}

fn render_causes(context: ReportContext, message: &Message) -> Html {
    html! {
        @if let Some(heading) = message.causes_heading() { h3 { (heading) } }
        @for cause in &message.causes {
            div.cause {
                p { b { (cause.family.title()) ":" } " " (render_prose(&cause.what)) "." }
                p.question { (render_prose(&cause.question)) }
                p.muted {
                    // The page is sent by itself, so a relative link would be broken.
                    @if context.book_url.is_some_and(|url| url.starts_with("http")) {
                        a href=(context.format_family_url(cause.family)) { "read more" }
                    } @else {
                        "read " code { "docs/mistakes.md#" (cause.family.name()) }
                    }
                }
            }
        }
    }
}

/// Renders `code`, and highlights the line of the hint or else that of the panic.
fn render_listing(path: &str, code: &str, mark: &Mark) -> Html {
    let panic_line = mark.check_result.verdict().and_then(|verdict| verdict.failure.as_ref()?.line);
    let highlighted_line = mark.line_hint.as_ref().map(|hint| hint.line).or(panic_line);
    html! {
        details {
            summary { "The file that was graded: " (path) }
            pre.listing {
                @for (number, line) in (1..).zip(code.lines()) {
                    span class=[(Some(number) == highlighted_line).then_some("marked")] { (line) "\n" }
                }
            }
        }
    }
}
