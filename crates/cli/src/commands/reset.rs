//! `kata reset`: restores stubs, or undoes that.

use std::process::ExitCode;

use anyhow::{Result, bail};
use kata_course::{Course, Kata};

use crate::render::Page;
use crate::store::{ReplacedFile, Store};

/// Start a kata afresh. Your work is kept, and --undo brings it back
#[derive(clap::Args)]
#[command(after_help = "Backups are in .kata/backups, and are never overwritten.

Examples:
  cargo kata reset n-queens
  cargo kata reset --all
  cargo kata reset --undo")]
pub struct Arguments {
    /// The kata [default: the one whose directory you are in]
    kata: Option<String>,
    /// Every kata
    #[arg(long, conflicts_with = "kata")]
    all: bool,
    /// Bring back the latest backup, or the latest of KATA. What you wrote since is kept too
    #[arg(long)]
    undo: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::from_current_directory()?;
    let katas: Vec<&Kata> = match (&arguments.kata, course.find_kata_in_current_directory()) {
        (Some(name), _) => vec![course.find_kata(name)?],
        _ if arguments.all || arguments.undo => course.katas().iter().collect(),
        (None, Some(kata)) => vec![kata],
        (None, None) => bail!("name the kata to reset, or pass --all"),
    };
    let store = Store::lock(&course)?;
    let report =
        if arguments.undo { undo_reset(&store, &katas)? } else { reset_katas(&store, &katas)? };
    // Unlock before printing, so that a blocked stdout cannot block other commands.
    drop(store);
    Page::default().with_text(report).print(course.root());
    Ok(ExitCode::SUCCESS)
}

fn reset_katas(store: &Store, katas: &[&Kata]) -> Result<String> {
    let replaced = store.reset(katas)?;
    let report = describe_replacements(&replaced, "is the stub again", "your work is kept in");
    Ok(match katas {
        [kata] if replaced.is_empty() => {
            format!("{} is the stub already.", kata.learner_file_name())
        }
        _ if replaced.is_empty() => "Every kata is the stub already.".into(),
        _ if replaced.iter().all(|file| file.backup_path.is_none()) => report,
        _ => report + "\n\nTo bring it back: cargo kata reset --undo",
    })
}

fn undo_reset(store: &Store, katas: &[&Kata]) -> Result<String> {
    let replaced = store.undo_reset(katas)?;
    match store.find_backups_display_path() {
        _ if !replaced.is_empty() => {
            Ok(describe_replacements(&replaced, "is back", "what it replaced is kept in"))
        }
        Some(directory) => {
            bail!("there is no reset left to undo. Every backup is still in {directory}")
        }
        None => bail!("there is no reset to undo"),
    }
}

/// Formats each file followed by `outcome`, and its backup preceded by `backup_label`.
fn describe_replacements(replaced: &[ReplacedFile], outcome: &str, backup_label: &str) -> String {
    let describe_file = |ReplacedFile { kata, backup_path }: &ReplacedFile| {
        let backup_note = backup_path.as_ref().map(|path| format!("\n  {backup_label} {path}"));
        format!("{} {outcome}{}", kata.learner_file_name(), backup_note.unwrap_or_default())
    };
    replaced.iter().map(describe_file).collect::<Vec<_>>().join("\n")
}
