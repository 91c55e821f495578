//! `kata debug`: find-the-bug drills.

use std::process::ExitCode;

use anyhow::{Context, Result};
use kata_core::protocol::CheckRequest;
use kata_core::text::{clip, digest};
use kata_core::{Message, Source};
use kata_course::{CheckResult, Course, Kata, Mistake, files};

use crate::context;
use crate::render::{Page, Span, style};
use crate::store::{Drill, Store};

/// Find the bug in a solution that has one common mistake
#[derive(clap::Args)]
#[command(after_help = "The first call writes the drill's file, apart from your own work. Each \
call
judges it, and exits with 0 once it passes. It is nearly a solution, so solve
the kata first.

Examples:
  cargo kata debug n-queens
  cargo kata debug n-queens --reveal
  cargo kata debug n-queens --new
  cargo kata debug n-queens column-not-freed")]
pub struct Arguments {
    /// The kata [default: the one you are working on]
    kata: Option<String>,
    /// Inject this mistake: an id or a number from --list
    mistake: Option<String>,
    /// Begin another drill. The last one's file stays
    #[arg(long)]
    new: bool,
    /// Ask a question that leads to the bug
    #[arg(long)]
    hint: bool,
    /// Name the bug and its fix
    #[arg(long, conflicts_with = "hint")]
    reveal: bool,
    /// List the kata's mistakes, for instructors
    #[arg(long, conflicts_with_all = ["mistake", "new", "hint", "reveal"])]
    list: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::from_current_directory()?;
    let kata = context::resolve_kata(&course, arguments.kata.as_deref())?;
    let mistakes = kata.open_solution()?.read_catalogue()?.mistakes;
    if arguments.list {
        for (index, mistake) in mistakes.iter().enumerate() {
            print_line!("{:2}  {:16} {}", index + 1, mistake.family.name(), mistake.variant.id);
        }
        return Ok(ExitCode::SUCCESS);
    }
    let (drill, mistake) = find_or_start_drill(&course, kata, &mistakes, arguments)?;
    let command = format!("cargo kata debug {}", kata.name());
    let (page, exit_code) = if arguments.reveal {
        (render_explanation(mistake), ExitCode::SUCCESS)
    } else if arguments.hint {
        (Page::default().with_text(&mistake.question), ExitCode::SUCCESS)
    } else if let Some(failure) = check_drill(&course, kata, &drill)? {
        let instructions = format!(
            "Find the one mistake in this file, and fix it:\n  \
             edit:  {}\n  then:  {command}\n  stuck: {command} --hint, or --reveal",
            drill.display_path
        );
        (
            Page::default().with_message(failure, style::FAILURE).with_text(instructions),
            ExitCode::FAILURE,
        )
    } else {
        let page =
            Page::default().with_line(Span::new("You found it: all cases pass.", style::SUCCESS));
        (
            page.append(render_explanation(mistake)).with_text(format!("Another: {command} --new")),
            ExitCode::SUCCESS,
        )
    };
    page.print(course.root());
    Ok(exit_code)
}

/// Returns the latest drill and its mistake. Starts a new drill if there is none, or if `arguments`
/// request another.
fn find_or_start_drill<'m>(
    course: &Course,
    kata: &Kata,
    mistakes: &'m [Mistake],
    arguments: &Arguments,
) -> Result<(Drill, &'m Mistake)> {
    let find_by_id = |id: &str| mistakes.iter().find(|mistake| mistake.variant.id == id);
    let requested = arguments.mistake.as_deref().map(|name| {
        let by_number =
            name.parse().ok().and_then(|number: usize| mistakes.get(number.checked_sub(1)?));
        by_number.or(find_by_id(name)).with_context(|| {
            let (kata, name) = (kata.name(), clip(name, 60));
            format!("{kata} has no mistake `{name}`. To see them: cargo kata debug {kata} --list")
        })
    });
    let requested = requested.transpose()?;

    let store = Store::lock(course)?;
    let mut drills = store.list_drills(kata)?;
    if let Some(mistake) = drills.first().and_then(|latest| find_by_id(&latest.mistake_id))
        && requested.is_none_or(|requested| requested.variant.id == mistake.variant.id)
        && !arguments.new
    {
        return Ok((drills.swap_remove(0), mistake));
    }
    // The least practiced mistake comes first. The digest breaks ties in an order that reveals
    // nothing and is the same for every learner.
    let get_priority = |mistake: &&Mistake| {
        let id = &mistake.variant.id;
        (drills.iter().filter(|drill| drill.mistake_id == *id).count(), digest(id))
    };
    let mistake = requested.or(mistakes.iter().min_by_key(get_priority));
    let mistake = mistake.with_context(|| format!("{} has no catalogued mistakes", kata.name()))?;
    let code = strip_comments(&kata.open_solution()?.read_variant(&mistake.variant)?.text);
    let header = format!(
        "// This solution has one mistake. Fix it, and run: cargo kata debug {}\n\n",
        kata.name()
    );
    Ok((store.add_drill(kata, &mistake.variant.id, &(header + &code))?, mistake))
}

/// Removes line comments, since an orphaned or contradicted comment would reveal the bug.
fn strip_comments(code: &str) -> String {
    let is_comment = |line: &&str| line.trim_start().starts_with("//");
    let strip_trailing_comment = |line: &str| match line.split_once(" // ") {
        Some((code, _)) if code.matches('"').count() % 2 == 0 => format!("{}\n", code.trim_end()),
        _ => format!("{line}\n"),
    };
    code.lines()
        .filter(|line| !is_comment(line))
        .map(strip_trailing_comment)
        .collect::<String>()
        .trim_start()
        .into()
}

/// Returns the failure's symptom without its causes, or `None` if `drill` passes.
fn check_drill(course: &Course, kata: &Kata, drill: &Drill) -> Result<Option<Message>> {
    let source = Source { name: drill.display_path.clone(), ..files::read_source(&drill.file)? };
    let client = context::build_client(course, kata)?;
    let worker = match client.compiler().compile(&source)? {
        Ok(worker) => worker,
        Err(error) => return Ok(Some(CheckResult::CompileError(error).to_message(kata.name()))),
    };
    let request = CheckRequest {
        diagnose: false,
        ..client.default_check_request(worker.command(0), &source)?
    };
    Ok(client.run_suite(request)?.failure.map(|failure| failure.to_message(kata.name())))
}

fn render_explanation(Mistake { family, what, fix, .. }: &Mistake) -> Page {
    let text = format!("The mistake: {what}.\nThe cure: {fix}");
    Page::default().with_text(text).with_text(format!("read: docs/mistakes.md#{}", family.name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strip_comments_keeps_string_literals() {
        let code = "//! All.\n\npop(); // un-choose\n  // Why.\nsay(\"a // b\");\n";
        assert_eq!(strip_comments(code), "pop();\nsay(\"a // b\");\n");
    }
}
