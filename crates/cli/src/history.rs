//! Summarizes the recorded attempts: which katas are due for repetition, and which mistakes recur.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, SystemTime};

use kata_core::text::count;
use kata_course::{CheckStatus, Course, Kata};

use crate::render::{Line, Page, Span, style};
use crate::store::{self, Assistance, Attempt, AttemptKind, State};

const RECENT_ATTEMPT_COUNT: usize = 8;
const SECONDS_PER_DAY: u64 = 24 * 60 * 60;
const MAX_INTERVAL_DOUBLINGS: usize = 5;

/// Renders the recent attempts, or every attempt if `show_all`, then the most frequent mistakes and
/// the katas that are due.
pub fn render_history(course: &Course, statuses: &[(&Kata, CheckStatus)], show_all: bool) -> Page {
    let attempts = Attempt::read_all(course);
    let render_attempt = |attempt: &Attempt| {
        let name = match attempt.kind {
            AttemptKind::Course => attempt.kata.clone(),
            AttemptKind::Practice => format!("{} (practice)", attempt.kata),
            AttemptKind::Interview if attempt.ended_at.is_none() => "an interview".into(),
            AttemptKind::Interview => format!("{} (interview)", attempt.kata),
        };
        let text = format!("  {}  {name}: {}", format_start_date(attempt), format_outcome(attempt));
        Line { hanging_indent: 4, ..Span::plain(&text).into() }
    };
    let shown_count = if show_all { attempts.len() } else { RECENT_ATTEMPT_COUNT };
    let mut page = Page::default();
    if !attempts.is_empty() {
        let mut lines = vec![Span::new("Attempts", style::HEADING).into()];
        lines.extend(attempts.iter().take(shown_count).map(render_attempt));
        let footer = format!("  For all {}: cargo kata list --history", attempts.len());
        lines.extend((attempts.len() > shown_count).then(|| Span::plain(&footer).into()));
        page = page.with_lines(lines);
    }
    let format_mistake = |(family, attempt_count): (&str, usize)| {
        format!("\n  {family}, in {}: docs/mistakes.md#{family}", count(attempt_count, "attempt"))
    };
    let mistakes: String =
        count_mistake_families(&attempts).into_iter().take(3).map(format_mistake).collect();
    if !mistakes.is_empty() {
        page = page.with_text(format!("Your commonest mistakes:{mistakes}"));
    }
    let due = rank_by_urgency(course, statuses).into_iter().filter(|(_, urgency)| *urgency >= 1.0);
    match due.map(|(kata, _)| kata.name()).collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => page,
        names => page.with_text(format!("Due again: {names}. To begin: cargo kata practice")),
    }
}

/// Returns each kata that has ever passed with its urgency, highest first. The urgency is the
/// elapsed fraction of the repetition interval, so a kata is due at 1.
pub fn rank_by_urgency<'a>(
    course: &Course,
    statuses: &[(&'a Kata, CheckStatus)],
) -> Vec<(&'a Kata, f64)> {
    let (attempts, state, now) =
        (Attempt::read_all(course), State::read(course), store::get_unix_time());
    let compute_urgency = |&(kata, status): &(&'a Kata, CheckStatus)| {
        let has_ended =
            |attempt: &&Attempt| attempt.kata == kata.name() && attempt.ended_at.is_some();
        let mut ended_attempts: Vec<Attempt> = attempts.iter().filter(has_ended).cloned().collect();
        if status == CheckStatus::Passed
            && !ended_attempts
                .iter()
                .any(|attempt| attempt.kind == AttemptKind::Course && attempt.has_passed)
        {
            ended_attempts.extend(infer_unrecorded_pass(kata, state.get_assistance(kata)));
        }
        ended_attempts.sort_by_key(|attempt| Reverse(attempt.ended_at));
        let latest = ended_attempts
            .first()
            .filter(|_| ended_attempts.iter().any(|attempt| attempt.has_passed))?;
        // The minimum of 1 lets the intervals order katas that passed within this second.
        let elapsed_seconds = now.saturating_sub(latest.ended_at?).max(1);
        Some((
            kata,
            elapsed_seconds as f64
                / (compute_interval_days(&ended_attempts) * SECONDS_PER_DAY) as f64,
        ))
    };
    let mut katas: Vec<_> = statuses.iter().filter_map(compute_urgency).collect();
    katas.sort_by(|left, right| right.1.total_cmp(&left.1));
    katas
}

/// Builds the attempt for a pass that the watch screen did not record, dated by the modification
/// time of the learner's file.
fn infer_unrecorded_pass(kata: &Kata, assistance: Assistance) -> Option<Attempt> {
    let modified_at =
        store::to_unix_seconds(fs::metadata(kata.learner_file()).ok()?.modified().ok()?);
    Some(Attempt {
        ended_at: Some(modified_at),
        has_passed: true,
        assistance,
        ..Attempt::new(kata, AttemptKind::Course, modified_at)
    })
}

/// Returns the repetition interval after `attempts`, which are ordered newest first.
fn compute_interval_days(attempts: &[Attempt]) -> u64 {
    let passed_without_solution =
        |attempt: &Attempt| attempt.has_passed && !attempt.assistance.saw_solution;
    match attempts
        .iter()
        .take_while(|attempt| {
            passed_without_solution(attempt) && attempt.assistance.hint_count == 0
        })
        .count()
    {
        0 if attempts.first().is_some_and(passed_without_solution) => 3,
        0 => 1,
        unaided_streak => 7 << (unaided_streak - 1).min(MAX_INTERVAL_DOUBLINGS),
    }
}

/// Returns each mistake family with the number of attempts that had it, most frequent first.
fn count_mistake_families(attempts: &[Attempt]) -> Vec<(&str, usize)> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for family in attempts.iter().flat_map(|attempt| &attempt.mistake_families) {
        *counts.entry(family).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, attempt_count)| Reverse(attempt_count));
    counts
}

/// Formats the result of `attempt`, such as `passed in 4m 10s, 1 hint, missing-undo`.
pub fn format_outcome(attempt: &Attempt) -> String {
    let duration = humantime::format_duration(attempt.elapsed());
    let mut parts = vec![match (attempt.has_passed, attempt.ended_at) {
        (true, _) => format!("passed in {duration}"),
        (false, Some(_)) => format!("left after {duration}"),
        (false, None) => "under way".into(),
    }];
    parts.extend(
        (attempt.assistance.hint_count > 0).then(|| count(attempt.assistance.hint_count, "hint")),
    );
    parts.extend(attempt.assistance.saw_solution.then(|| "saw the solution".into()));
    parts.extend(attempt.mistake_families.iter().cloned());
    parts.join(", ")
}

/// Formats the UTC date on which `attempt` started.
fn format_start_date(attempt: &Attempt) -> String {
    const END_OF_9999: u64 = 253_402_300_799;
    let started_at =
        SystemTime::UNIX_EPOCH + Duration::from_secs(attempt.started_at.min(END_OF_9999));
    humantime::format_rfc3339(started_at).to_string()[.."2000-01-01".len()].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn assistance_shortens_the_interval_and_each_unaided_pass_doubles_it() {
        let course = kata_workspace_tests::real_course();
        let attempt = |has_passed, hint_count, saw_solution| Attempt {
            has_passed,
            assistance: Assistance { hint_count, saw_solution },
            ..Attempt::new(&course.katas()[0], AttemptKind::Practice, 0)
        };
        let (unaided, hinted) = (attempt(true, 0, false), attempt(true, 1, false));
        assert_eq!(compute_interval_days(&[attempt(false, 0, false), unaided.clone()]), 1);
        assert_eq!(compute_interval_days(&[attempt(true, 0, true)]), 1);
        assert_eq!(compute_interval_days(&[hinted.clone(), unaided.clone()]), 3);
        assert_eq!(compute_interval_days(&[unaided.clone(), hinted]), 7);
        assert_eq!(compute_interval_days(&vec![unaided.clone(); 3]), 28);
        assert_eq!(compute_interval_days(&vec![unaided; 70]), 224);
    }
}
