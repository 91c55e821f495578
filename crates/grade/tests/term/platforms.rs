//! The mock platforms: the formats of their downloads and gradebooks.

use crate::fixture::{Files, Fixture};
use crate::world::Platform::{self, *};
use crate::world::{DEADLINE_DAY, FIRST_NAMES, KATAS, Student, Time, Upload, World};

/// The maximum of the graded assignment in the gradebook.
pub const COLUMN_MAXIMUM: f64 = 20.0;
const TEAMS: [&str; 2] = ["Team Red", "Team Blue"];

/// What identifies `student` in downloads and in `grades.csv`.
pub fn get_id(platform: Platform, student: &Student) -> String {
    match platform {
        Blackboard => get_username(student),
        Directory => student.get_full_name(),
        _ => (4101 + student.index).to_string(),
    }
}

/// What identifies `student` in the settings and for `--student`. After a rename, Gradescope's SID
/// matches both the submitter and the gradebook's row, which is a documented error.
pub fn get_query(platform: Platform, student: &Student) -> String {
    match platform {
        Gradescope => format!("{}@example.edu", get_username(student)),
        _ => get_id(platform, student),
    }
}

fn get_username(student: &Student) -> String {
    format!("{}7", FIRST_NAMES[student.index].to_lowercase())
}

/// Formats `time` for the settings.
pub fn format_time(platform: Platform, Time(day, minute): Time) -> String {
    let offset = if platform == Gradescope { "-07:00" } else { "" };
    format!("2026-10-{day:02} {:02}:{:02}{offset}", minute / 60, minute % 60)
}

/// Formats `minute` on a 12-hour clock, with `separator` after the hour.
fn format_clock(minute: u32, separator: &str) -> String {
    let period = if minute < 720 { "AM" } else { "PM" };
    format!("{}{separator}{:02} {period}", (minute / 60 + 11) % 12 + 1, minute % 60)
}

/// The files of a bulk download of `uploads`.
pub fn render_download(world: &World, uploads: &[Upload], fixture: &Fixture) -> Files {
    let platform = world.scenario.platform;
    let (mut files, mut metadata) = (Files::new(), String::new());
    for upload in uploads {
        let student = &world.students[upload.authors[0]];
        let (id, name) = (get_id(platform, student), student.get_full_name());
        let Time(day, minute) = upload.time;
        let (hour, minute_of_hour) = (minute / 60, minute % 60);
        let prefix = match platform {
            Canvas => {
                let (first, last) = student.get_names();
                let late = if day > DEADLINE_DAY { "_LATE" } else { "" };
                format!("{}{late}_{id}_", format!("{last}{first}").to_lowercase())
            }
            Moodle if world.scenario.has_groups => {
                let team = student.index / 2;
                format!("{}_{}_assignsubmission_file/", TEAMS[team], 31 + team)
            }
            Moodle => format!("{name}_{id}_assignsubmission_file/"),
            Blackboard => {
                let attempt =
                    format!("Week 3_{id}_attempt_2026-10-{day}-{hour:02}-{minute_of_hour:02}-33");
                files.insert(format!("{attempt}.txt"), format!("Name: {name} ({id})\n").into());
                attempt + "_"
            }
            Brightspace => {
                files.insert("index.html".into(), "<html></html>".into());
                format!("{id}-88012 - {name} - Oct {day}, 2026 {} - ", format_clock(minute, ""))
            }
            Gradescope => {
                let submission = format!("submission_{}", 9001 + upload.id);
                metadata += &format!("{submission}:\n  :submitters:\n");
                for author in upload.authors.iter().map(|&author| &world.students[author]) {
                    metadata += &format!(
                        "  - :name: {}\n    :sid: '{}'\n    :email: {}@example.edu\n",
                        author.get_full_name(),
                        get_id(platform, author),
                        get_username(author)
                    );
                }
                metadata += &format!(
                    "  :created_at: 2026-10-{day} {hour:02}:{minute_of_hour:02}:33.000000000 -07:00\n"
                );
                format!("assignment_555_export/{submission}/")
            }
            Directory => format!("{name}/"),
        };
        for kata in 0..KATAS.len() {
            let Some((file_name, code)) = upload.get_file(kata) else { continue };
            let file_id = format!("{}_", 77001 + 2 * upload.id + kata);
            let file_id = if platform == Canvas { &file_id } else { "" };
            files.insert(format!("{prefix}{file_id}{file_name}"), fixture.get_source(kata, code));
        }
    }
    if platform == Gradescope {
        files.insert("assignment_555_export/submission_metadata.yml".into(), metadata.into());
    }
    files
}

/// The argument of `--column`, and the title of that column in the export.
pub fn get_column(platform: Platform) -> (&'static str, &'static str) {
    match platform {
        Canvas | Gradescope => ("Week 3", "Week 3 (903)"),
        Moodle => ("Grade", "Grade"),
        Blackboard => ("Week 3", "Week 3 [Total Pts: 20 Score] |903"),
        Brightspace => ("Week 3", "Week 3 Points Grade <Numeric MaxPoints:20>"),
        Directory => ("Week 3", "Week 3"),
    }
}

/// The columns that `gradebook.csv` has besides the mark's. The first identifies the student.
pub fn get_import_columns(platform: Platform) -> &'static [&'static str] {
    match platform {
        Canvas | Gradescope => &["ID", "Student", "Section"],
        Moodle => &["Identifier", "Last modified (grade)"],
        Blackboard => &["Username"],
        Brightspace => &["OrgDefinedId", "Username", "End-of-Line Indicator"],
        Directory => &["ID number", "Email address"],
    }
}

/// The titles and cells of the gradebook row of `student`. A class on Gradescope has Canvas's
/// gradebook, and one in a plain directory has Moodle's plain gradebook.
pub fn render_row(world: &World, student: &Student) -> Vec<(&'static str, String)> {
    let platform = world.scenario.platform;
    let (first, last) = student.get_names();
    let (id, username) = (get_id(platform, student), get_username(student));
    let (address, number) = (format!("{username}@example.edu"), 650_001 + student.index);
    let mark = (get_column(platform).1, student.mark.clone());
    let other_mark = (3 + student.index).to_string();
    match platform {
        Canvas | Gradescope => vec![
            ("Student", format!("{last}, {first}")),
            ("ID", if platform == Canvas { id.clone() } else { number.to_string() }),
            ("SIS User ID", if platform == Canvas { number.to_string() } else { id }),
            ("SIS Login ID", username),
            ("Section", "A".into()),
            ("Week 2 (902)", other_mark),
            mark,
        ],
        Moodle => {
            let modified = world.find_last_upload(student.index).map_or("-".into(), |upload| {
                let Time(day, minute) = upload.time;
                let weekday = ["Wednes", "Thurs", "Fri", "Satur", "Sun", "Mon", "Tues"];
                let (weekday, clock) = (weekday[day as usize % 7], format_clock(minute, ":"));
                format!("{weekday}day, {day} October 2026, {clock}")
            });
            let status = if modified == "-" { "No submission" } else { "Submitted for grading" };
            let mut row = vec![
                ("Identifier", format!("Participant {id}")),
                ("Full name", student.get_full_name()),
                ("Email address", address),
                ("Status", status.into()),
                mark,
                ("Maximum grade", "20.00".into()),
                ("Grade can be changed", "Yes".into()),
                ("Last modified (submission)", modified),
                ("Last modified (grade)", "-".into()),
                ("Feedback comments", "See me".into()),
            ];
            if world.scenario.has_groups {
                row.insert(4, ("Group", TEAMS[student.index / 2].into()));
            }
            row
        }
        Blackboard => vec![
            ("Last Name", last.into()),
            ("First Name", first.into()),
            ("Username", username),
            ("Student ID", number.to_string()),
            ("Week 2 [Total Pts: 20 Score] |902", other_mark),
            mark,
        ],
        Brightspace => vec![
            ("OrgDefinedId", format!("#{number}")),
            ("Username", format!("#{username}")),
            ("Last Name", last.into()),
            ("First Name", first.into()),
            ("Week 2 Points Grade <Numeric MaxPoints:20>", other_mark),
            mark,
            ("End-of-Line Indicator", "#".into()),
        ],
        Directory => vec![
            ("First name", first.into()),
            ("Last name", last.into()),
            ("ID number", number.to_string()),
            ("Email address", address),
            ("Week 2", other_mark),
            mark,
        ],
    }
}

pub fn render_gradebook(world: &World) -> csv::Result<Vec<u8>> {
    let mut contents = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut contents);
    for student in &world.students {
        let (titles, cells): (Vec<_>, Vec<_>) = render_row(world, student).into_iter().unzip();
        if student.index == 0 {
            writer.write_record(titles)?;
            if matches!(world.scenario.platform, Canvas | Gradescope) {
                writer.write_record(["    Points Possible", "", "", "", "", "10.00", "20.00"])?;
            }
        }
        writer.write_record(cells)?;
    }
    drop(writer);
    Ok(contents)
}
