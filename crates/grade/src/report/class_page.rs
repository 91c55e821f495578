//! Renders `report.html`: the class's notes, flags, most frequent mistakes, pass rates and scores.

use kata_core::text::count;
use maud::{Html, html};

use super::class_results::ClassResults;
use super::context::ReportContext;
use super::markup::{get_status_class, render_document, render_prose};
use super::mistake_counts::MistakeSummary;
use super::reviews::render_reviews;
use super::row::StudentRow;
use crate::mark::GradeStatus;
use crate::review::ReviewItem;
use crate::similarity::SimilarityGroup;
use crate::weights::{STAGES, get_stage_name};

/// How many of a family's mistakes are shown. The rest are collapsed.
const MAX_EXPANDED_MISTAKES: usize = 3;
/// A longer list of notes or flags starts collapsed.
const MAX_EXPANDED_ITEMS: usize = 8;
const LEGEND: [(GradeStatus, &str); 5] = [
    (GradeStatus::Passed, "passed"),
    (GradeStatus::Failed, "failed"),
    (GradeStatus::CompileError, "does not compile"),
    (GradeStatus::Ungraded, "needs review"),
    (GradeStatus::Missing, "not started or not submitted"),
];

/// `class_notes` are the notes that concern no single student.
pub fn render_page(
    context: ReportContext,
    results: &ClassResults,
    reviews: &[ReviewItem],
    class_notes: &[String],
) -> String {
    let body = html! {
        (render_header(context, &results.rows))
        (render_reviews(reviews))
        (render_notes(results, class_notes))
        (render_flags(context, results))
        (render_frequent_mistakes(context, results))
        (render_pass_rates(context, &results.rows))
        (render_scores(context, &results.rows))
        footer {
            "The extra inputs were drawn from seed " (context.seed) ". Students' code "
            @match context.sandbox_name {
                Some(name) => { "was compiled and run in a sandbox (" (name) ")." }
                None => { "ran " b { "without a sandbox" } ", with the instructor's privileges." }
            }
        }
    };
    render_document("Class report", body)
}

fn render_header(context: ReportContext, rows: &[StudentRow]) -> Html {
    let mut percents = Vec::from_iter(rows.iter().filter_map(|row| Some(row.percent?.to_f64())));
    percents.sort_by(f64::total_cmp);
    let final_count = percents.len();
    let full_marks_count =
        rows.iter().filter(|row| row.total == Some(context.max_points())).count();
    html! {
        header {
            div {
                p.eyebrow {
                    (count(rows.len(), "student")) ", " (count(context.graders.len(), "kata"))
                    @if let Some(platform) = context.platform { ", from " (platform) }
                }
                h1 { "Class report" }
            }
            div.figures {
                @if final_count > 0 {
                    @let median = (percents[(final_count - 1) / 2] + percents[final_count / 2]) / 2.0;
                    @let mean = percents.iter().sum::<f64>() / final_count as f64;
                    p { b { (median.round()) "%" } " median" }
                    p { b { (mean.round()) "%" } " mean" }
                }
                p { b { (full_marks_count) } " with full marks" }
                @if final_count < rows.len() {
                    p { b { (rows.len() - final_count) } " to review, and not counted" }
                }
            }
        }
    }
}

fn render_notes(results: &ClassResults, class_notes: &[String]) -> Html {
    let note_count = class_notes.len() + results.count_notes();
    html! {
        @if note_count > 0 {
            details.card.notice.absent open[note_count <= MAX_EXPANDED_ITEMS] {
                summary { (count(note_count, "note")) " on what was skipped or left untouched" }
                ul {
                    @for note in class_notes { li { (render_prose(note)) } }
                    @for row in &results.rows {
                        @for note in &row.notes { li { (render_student_link(row)) ": " (note) } }
                    }
                }
            }
        }
    }
}

fn render_flags(context: ReportContext, results: &ClassResults) -> Html {
    let (rows, flag_count) = (&results.rows, results.count_flags());
    let katas = context.graders.iter().map(|grader| grader.kata().name());
    html! {
        @if flag_count > 0 {
            details.card.notice.absent open[flag_count <= MAX_EXPANDED_ITEMS] {
                summary { (count(flag_count, "flag")) " for shortcuts and similar code. No student is told" }
                ul {
                    @for (index, (kata, similarity)) in katas.zip(&results.similarity_indices).enumerate() {
                        @for row in rows {
                            @if let Some(shortcut) = &row.cells[index].shortcut {
                                li {
                                    span.tag { (kata) } " " (render_student_link(row))
                                    ": passes without a search (" (shortcut) ")."
                                }
                            }
                        }
                        @for group in similarity.find_groups() {
                            li { span.tag { (kata) } " " (render_group(&group, similarity.count_solutions(), rows)) }
                        }
                    }
                }
                p.muted {
                    "Solutions have the same structure if they are equal without names, comments and \
                     layout. Short ones often match by chance."
                }
            }
        }
    }
}

fn render_group(group: &SimilarityGroup, solution_count: usize, rows: &[StudentRow]) -> Html {
    let size = group.row_indices.len();
    html! {
        (render_student_links(&group.row_indices, rows)) ": "
        @match group.approach {
            Some(approach) => { "the structure of the course's " code { (approach) } " solution" }
            None => "the same structure",
        }
        @if group.has_identical_names { ", " b { "with the same names" } @if size > 2 { " in some" } }
        ". Seen in " (size) " of " (count(solution_count, "solution")) "; " (group.token_count) " tokens long."
    }
}

fn render_frequent_mistakes(context: ReportContext, results: &ClassResults) -> Html {
    let ClassResults { rows, mistake_counts, .. } = results;
    let render_mistakes = |mistakes: &[MistakeSummary]| {
        html! {
            @for MistakeSummary { kata, description, row_indices } in mistakes {
                details.instance {
                    summary { b { (row_indices.len()) } span { span.tag { (kata) } " " (render_prose(description)) } }
                    p { (render_student_links(row_indices, rows)) }
                }
            }
        }
    };
    let families = mistake_counts.rank_families();
    html! {
        section.card {
            h2 { "The mistakes that this class makes most" }
            p.muted {
                @if families.is_empty() {
                    "No mistake was recognized."
                } @else {
                    "Each failed solution counts for its likeliest cause, which is an inference. \
                     Expand a line for the students."
                }
                @if mistake_counts.undiagnosed_count > 0 {
                    " No cause was found for " (count(mistake_counts.undiagnosed_count, "solution")) "."
                }
            }
            ol.families {
                @for family in &families {
                    @let (expanded, collapsed) = family.mistakes.split_at(family.mistakes.len().min(MAX_EXPANDED_MISTAKES));
                    li {
                        div {
                            h3 { a href=(context.format_family_url(family.family)) { (family.family.title()) } }
                            div.bar { span.failed style={ "width:" (format_percent(family.student_count, rows.len())) } {} }
                            p.muted { (family.student_count) " of " (count(rows.len(), "student")) }
                        }
                        div {
                            (render_mistakes(expanded))
                            @if !collapsed.is_empty() {
                                details.more { summary { (collapsed.len()) " more" } (render_mistakes(collapsed)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn render_pass_rates(context: ReportContext, rows: &[StudentRow]) -> Html {
    let render_kata_row = |index: usize| {
        let (grader, cells) = (&context.graders[index], rows.iter().map(|row| &row.cells[index]));
        // Statuses with the same colour are counted together.
        let count_cells = |status| {
            cells
                .clone()
                .filter(|cell| {
                    get_status_class(cell.score.get_shown_status()) == get_status_class(status)
                })
                .count()
        };
        let graded_count = rows.len() - count_cells(GradeStatus::Ungraded);
        html! {
            tr {
                th { (grader.kata().name()) }
                td { b { (format_percent(count_cells(GradeStatus::Passed), graded_count)) } }
                td.wide { div.bar {
                    @for (status, label) in LEGEND {
                        @let cell_count = count_cells(status);
                        @if cell_count > 0 {
                            span.(get_status_class(status)) style={ "flex:" (cell_count) } title={ (cell_count) " " (label) } {}
                        }
                    }
                } }
                @for stage in STAGES {
                    @let has_stage = grader.stage_points().iter().any(|&(other, _)| other == stage);
                    @let passed_count = cells.clone().filter(|cell| cell.score.points.is_ok() && cell.passed_stages.contains(&stage)).count();
                    td { (format_percent(passed_count, if has_stage { graded_count } else { 0 })) }
                }
            }
        }
    };
    html! {
        section.card {
            h2 { "Pass rates" }
            (render_legend())
            div.scroll { table {
                thead { tr { th { "kata" } th { "passed" } td {} @for stage in STAGES { th { (get_stage_name(stage)) } } } }
                tbody { @for index in 0..context.graders.len() { (render_kata_row(index)) } }
            } }
        }
    }
}

fn render_scores(context: ReportContext, rows: &[StudentRow]) -> Html {
    html! {
        section.card {
            h2 { "Students" }
            (render_legend())
            div.scroll { table.marks {
                thead { tr {
                    th { "student" } th { "total" }
                    @for grader in context.graders { th { (grader.kata().name()) br; "of " (grader.max_points()) } }
                } }
                tbody { @for row in rows { tr {
                    th { (render_student_link(row)) }
                    td { b { @if let Some(percent) = row.percent { (percent) "%" } @else { "?" } } }
                    @for score in row.cells.iter().map(|cell| &cell.score) {
                        @let adjustment = score.adjustment.as_ref().map(|adjustment| adjustment.to_sentence());
                        td.(get_status_class(score.get_shown_status())) title=(adjustment.as_deref().unwrap_or(score.label())) {
                            @match (&score.points, score.status) {
                                (Err(_), _) => "?",
                                (_, GradeStatus::NotStarted | GradeStatus::Missing) if adjustment.is_none() => "–",
                                (Ok(points), status) => {
                                    (points) @if adjustment.is_some() { "*" }
                                    @if status == GradeStatus::CompileError { small { (status.label()) } }
                                }
                            }
                        }
                    }
                } } }
            } }
            @if rows.iter().flat_map(|row| &row.cells).any(|cell| cell.score.adjustment.is_some()) {
                p.muted { "* Late, or set by you. The student's page says which." }
            }
        }
    }
}

fn render_legend() -> Html {
    html! { ul.legend { @for (status, label) in LEGEND { li.(get_status_class(status)) { (label) } } } }
}

fn render_student_link(row: &StudentRow) -> Html {
    html! { a href=(row.feedback_path) { (row.label) } }
}

fn render_student_links(row_indices: &[usize], rows: &[StudentRow]) -> Html {
    html! {
        @for (position, &row_index) in row_indices.iter().enumerate() {
            @if position > 0 { ", " }
            (render_student_link(&rows[row_index]))
        }
    }
}

/// `numerator / denominator` as a rounded percentage, or a dash if `denominator` is 0.
fn format_percent(numerator: usize, denominator: usize) -> String {
    (100 * numerator + denominator / 2)
        .checked_div(denominator)
        .map_or("–".into(), |percent| format!("{percent}%"))
}
