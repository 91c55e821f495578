//! The commands of a term, and their random generation.

use fastrand::Rng;

use crate::world::{Code, Platform, STUDENT_COUNT, Scenario, Time, Work};

const STEP_COUNT: usize = 40;

/// An action of a student or of the instructor. A `student` or a `kata` is an index, and `None`
/// removes a setting. The runner skips a command whose precondition fails.
#[derive(Clone, Debug)]
pub enum Command {
    Upload {
        student: usize,
        time: Time,
        work: Work,
        is_joint: bool,
        has_numbered_files: bool,
    },
    Rename {
        student: usize,
    },
    /// `kata grade DOWNLOAD [--student STUDENT]`.
    Import {
        source: Source,
        student: Option<usize>,
        reuses_path: bool,
    },
    /// `kata grade FILES --student STUDENT [--katas KATA]`.
    Regrade {
        student: usize,
        work: Work,
        kata: Option<usize>,
    },
    Override {
        student: usize,
        kata: usize,
        points: Option<u32>,
    },
    Extend {
        student: usize,
        day: Option<u32>,
    },
    /// Sets the `handed_in` that the student's review asks for, or else a first plain one.
    HandedIn {
        student: usize,
    },
    RemoveHandedIn {
        student: usize,
    },
    ExportGradebook,
    /// Enters a mark on the platform, and exports the gradebook.
    EnterMark {
        student: usize,
    },
    /// Imports `gradebook.csv` into the platform.
    ImportGradebook,
}

#[derive(Clone, Debug)]
pub enum Source {
    /// A new download of these students' uploads.
    New(Vec<usize>),
    /// An earlier download, counted back from the latest.
    Old(usize),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub command: Command,
    /// The index of the progress callback that fails in a first attempt.
    pub interrupt: Option<usize>,
    /// Whether to check that repeating the run, and rewriting the reports, change no file.
    pub repeats: bool,
}

pub fn generate_term(seed: u64) -> (Scenario, Vec<Step>) {
    use Platform::*;
    let platform = [Canvas, Moodle, Blackboard, Brightspace, Gradescope, Directory];
    let (platform, is_variant) = (platform[seed as usize % 6], seed / 6 % 2 == 1);
    let scenario = Scenario {
        platform,
        has_groups: is_variant && matches!(platform, Moodle | Gradescope),
        assumes_on_time: is_variant && platform == Directory,
        is_zipped: platform == Moodle || seed / 12 % 2 == 1,
    };
    let (mut rng, mut clock, mut removals) = (Rng::with_seed(seed), Time(10, 0), Vec::new());
    let generate_step = |index| {
        // A term opens with three uploads and a download.
        let kind = match index {
            0..3 => 0,
            3 => 30,
            _ => rng.u32(..108),
        };
        Step {
            command: generate_command(&mut rng, kind, &mut clock, &mut removals),
            interrupt: (rng.u32(..6) == 0).then(|| rng.usize(..=STUDENT_COUNT)),
            repeats: rng.u32(..4) == 0,
        }
    };
    (scenario, (0..STEP_COUNT).map(generate_step).collect())
}

/// Generates the command that `kind`, in `0..108`, selects. An upload advances `clock`, and a
/// setting appends the command that removes it to `removals`.
fn generate_command(
    rng: &mut Rng,
    kind: u32,
    clock: &mut Time,
    removals: &mut Vec<Command>,
) -> Command {
    // Student 0 is the most active, so that commands interact.
    let student = if rng.u32(..3) == 0 { 0 } else { rng.usize(..STUDENT_COUNT) };
    let reuses_path = rng.bool();
    let all_students = Source::New((0..STUDENT_COUNT).collect());
    let import = |source, student| Command::Import { source, student, reuses_path };
    match kind {
        0..30 => {
            let Time(day, minute) = *clock;
            // One upload in five is in the last minute of a day or the first of the next.
            let minutes = match rng.u32(..5) {
                0 => (minute + 1).max(1439),
                _ => minute + rng.u32(1..900),
            };
            *clock = Time(day + minutes / 1440, minutes % 1440);
            let (time, work) = (*clock, generate_work(rng));
            Command::Upload {
                student,
                time,
                work,
                is_joint: rng.bool(),
                has_numbered_files: rng.bool(),
            }
        }
        30..44 => import(all_students, None),
        44..49 => import(Source::New(vec![student, rng.usize(..STUDENT_COUNT)]), None),
        49..54 => import(Source::Old(rng.usize(..4)), None),
        54..59 => import(Source::Old(0), Some(student)),
        59..62 => import(all_students, Some(student)),
        62..71 => {
            let work = generate_work(rng);
            let kata = Some(rng.usize(..2)).filter(|&kata| work[kata].is_some() && rng.bool());
            Command::Regrade { student, work, kata }
        }
        71..74 => Command::Rename { student },
        74..78 => {
            let kata = rng.usize(..2);
            removals.push(Command::Override { student, kata, points: None });
            Command::Override { student, kata, points: Some(rng.u32(..=100)) }
        }
        78..81 => {
            removals.push(Command::Extend { student, day: None });
            Command::Extend { student, day: Some(rng.u32(13..17)) }
        }
        81..85 => {
            removals.push(Command::RemoveHandedIn { student });
            Command::HandedIn { student }
        }
        85..90 if !removals.is_empty() => removals.remove(rng.usize(..removals.len())),
        85..94 => Command::ExportGradebook,
        94..96 => Command::EnterMark { student },
        96..100 => Command::ImportGradebook,
        _ => Command::HandedIn { student },
    }
}

fn generate_work(rng: &mut Rng) -> Work {
    let codes = [Code::Right, Code::AlsoRight, Code::PartlyRight, Code::Wrong];
    let mut work = [rng.choice(codes), rng.choice(codes)];
    if rng.bool() {
        work[rng.usize(..2)] = None;
    }
    work
}
