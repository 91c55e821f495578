//! Applies each command to the world, the model and the grader, and checks the output directory.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kata_grade::{Gradebook, GradingRequest, ReviewItem, RunSummary, Settings};
use tempfile::TempDir;

use crate::commands::{Command, Source, Step};
use crate::fixture::{Files, Fixture, Record, parse_csv, read_files, write_files, write_zip};
use crate::model::{MAX_PERCENT, PERCENT_A_DAY, StudentModel};
use crate::platforms::{self, COLUMN_MAXIMUM, format_time, get_id};
use crate::world::{
    DEADLINE_DAY, FIRST_NAMES, KATAS, Platform, STUDENT_COUNT, Scenario, Student, Time, Upload,
    World,
};

mod checks;

#[derive(Clone)]
struct Download {
    files: Files,
    uploads: Vec<Upload>,
    /// The class at the time of the download.
    students: Vec<Student>,
    is_imported: bool,
}

/// The arguments of one `kata grade`.
#[derive(Default)]
struct Invocation {
    submissions: Option<PathBuf>,
    /// The only student whose row and page may change. With `submissions`, it is `--student`.
    student: Option<usize>,
    kata: Option<usize>,
    /// Whether no file may change.
    is_redundant: bool,
}

pub struct Runner<'a> {
    fixture: &'a Fixture<'a>,
    directory: TempDir,
    world: World,
    models: [StudentModel; STUDENT_COUNT],
    downloads: Vec<Download>,
    /// The class at the time of the last gradebook export, and the rows of that export.
    export: Option<(Vec<Student>, Vec<Record>)>,
    /// The output directory after the last run.
    outputs: Files,
    reviews: Vec<ReviewItem>,
    /// By student, the id of the last upload that an export has shown.
    exported_uploads: [Option<usize>; STUDENT_COUNT],
    pub played_steps: Vec<Step>,
    /// The labels of the commands and outcomes that were reached.
    pub coverage: BTreeSet<String>,
}

impl<'a> Runner<'a> {
    pub fn new(fixture: &'a Fixture, scenario: Scenario) -> Self {
        let directory = tempfile::tempdir().unwrap();
        write_files(&directory.path().join("out"), &fixture.cached_marks).unwrap();
        Self {
            fixture,
            directory,
            world: World::new(scenario),
            models: Default::default(),
            downloads: Vec::new(),
            export: None,
            outputs: Files::new(),
            reviews: Vec::new(),
            exported_uploads: Default::default(),
            played_steps: Vec::new(),
            coverage: BTreeSet::from([format!("{:?}", scenario.platform)]),
        }
    }

    pub fn play(&mut self, steps: &[Step]) -> Result<()> {
        for step in steps {
            if !self.is_applicable(&step.command) {
                continue;
            }
            self.played_steps.push(step.clone());
            self.cover(format!("{:?}", step.command).split(' ').next().unwrap(), true);
            if let Some(invocation) = self.apply(&step.command)? {
                self.run_step(step, invocation)?;
            }
        }
        Ok(())
    }

    fn cover(&mut self, label: &str, is_reached: bool) {
        self.coverage.extend(is_reached.then(|| label.to_owned()));
    }

    fn get_path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    fn get_id(&self, student: usize) -> String {
        get_id(self.world.scenario.platform, &self.world.students[student])
    }

    fn get_query(&self, student: usize) -> String {
        platforms::get_query(self.world.scenario.platform, &self.world.students[student])
    }

    /// The key of the first `handed_in` setting that a review of `student` prints.
    fn find_requested_key(&self, student: usize) -> Option<String> {
        let items = self.reviews.iter().filter(|item| item.subject.contains(FIRST_NAMES[student]));
        items.flat_map(|item| &item.review.remedies).find_map(|remedy| {
            let action = remedy.format_action("");
            let (key, _) = action.lines().last()?.split_once(" = ")?;
            key.starts_with("handed_in").then(|| key.to_owned())
        })
    }

    fn is_applicable(&self, command: &Command) -> bool {
        let platform = self.world.scenario.platform;
        match *command {
            Command::Upload { .. } => true,
            // A plain directory has no ids.
            Command::Rename { .. } => platform != Platform::Directory,
            Command::Import { ref source, student, .. } => {
                let (uploads, is_ordered) = match source {
                    Source::New(students) => (self.world.select_uploads(students), true),
                    Source::Old(age) => {
                        let Some(old) = self.downloads.iter().nth_back(*age) else { return false };
                        // An unordered download is imported for the first time only while it is the latest.
                        (
                            old.uploads.clone(),
                            platform.orders_uploads() || old.is_imported || student.is_some(),
                        )
                    }
                };
                let has_student = |student| {
                    self.models.iter().any(StudentModel::has_row)
                        && uploads.iter().any(|upload| upload.authors.contains(&student))
                };
                is_ordered && !uploads.is_empty() && student.is_none_or(has_student)
            }
            Command::Regrade { student, .. }
            | Command::Override { student, .. }
            | Command::Extend { student, .. } => self.models[student].has_row(),
            Command::HandedIn { student } => {
                let is_first = self.models[student].list_given_times().next().is_none();
                self.find_requested_key(student).is_some()
                    || is_first && self.models[student].has_row()
            }
            Command::RemoveHandedIn { student } => {
                self.models[student].list_given_times().next().is_some()
            }
            Command::ExportGradebook | Command::EnterMark { .. } => !self.outputs.is_empty(),
            Command::ImportGradebook => self.outputs.contains_key("gradebook.csv"),
        }
    }

    /// Updates the world and the model. Returns the run that `command` needs, if any.
    fn apply(&mut self, command: &Command) -> Result<Option<Invocation>> {
        let scenario = self.world.scenario;
        let mut invocation = Invocation::default();
        match *command {
            Command::Upload { student, time, work, is_joint, has_numbered_files } => {
                // Moodle's teams are fixed. Gradescope's submitters vary by upload.
                let is_joint =
                    scenario.has_groups && (is_joint || scenario.platform == Platform::Moodle);
                self.cover(&format!("{:?} group", scenario.platform), is_joint);
                let authors = if is_joint { vec![student, student ^ 1] } else { vec![student] };
                let id = self.world.uploads.len();
                self.world.uploads.push(Upload { id, authors, time, work, has_numbered_files });
                return Ok(None);
            }
            Command::Rename { student } => {
                self.world.students[student].is_renamed = true;
                return Ok(None);
            }
            Command::Import { ref source, student, reuses_path } => {
                invocation = self.import_download(source, student, reuses_path)?;
            }
            Command::Regrade { student, work, kata } => {
                let files = (0..2).filter_map(|kata| {
                    let source = self.fixture.get_source(kata, work[kata]?);
                    Some((format!("{}.rs", KATAS[kata]), source))
                });
                let (files, mut path): (Files, _) = (files.collect(), self.get_path("mail"));
                replace_directory(&path, &files)?;
                path.extend(files.keys().filter(|_| files.len() == 1));
                self.cover("regrade of one kata", kata.is_some() && files.len() == 2);
                self.models[student].regrade(work, kata);
                (invocation.submissions, invocation.student) = (Some(path), Some(student));
                invocation.kata = kata;
            }
            Command::Override { student, kata, points } => {
                let previous = std::mem::replace(&mut self.models[student].overrides[kata], points);
                self.cover("override removed", previous.is_some() && points.is_none());
                invocation.student = Some(student);
            }
            Command::Extend { student, day } => {
                let previous = std::mem::replace(&mut self.models[student].deadline_day, day);
                self.cover("extension removed", previous.is_some() && day.is_none());
                invocation.student = Some(student);
            }
            Command::HandedIn { student } => {
                let key = self.find_requested_key(student).unwrap_or("handed_in".into());
                self.cover("keyed handed_in", key != "handed_in");
                self.models[student].give_time(scenario, &key)?;
                invocation.student = Some(student);
            }
            Command::RemoveHandedIn { student } => {
                self.models[student].remove_given_times();
                invocation.student = Some(student);
            }
            Command::ExportGradebook => self.export_gradebook()?,
            Command::EnterMark { student } => {
                // No total scales to this mark.
                self.world.students[student].mark = "13.37".into();
                self.world.students[student].is_mark_manual = true;
                self.export_gradebook()?;
            }
            Command::ImportGradebook => {
                let (_, title) = platforms::get_column(scenario.platform);
                for (student, record) in self.read_gradebook_rows()? {
                    let student = &mut self.world.students[student];
                    ensure!(!student.is_mark_manual, "the import changes the mark of {student:?}");
                    student.mark = format!("{:.2}", record[title].parse::<f64>()?);
                }
                return Ok(None);
            }
        }
        Ok(Some(invocation))
    }

    fn import_download(
        &mut self,
        source: &Source,
        only_student: Option<usize>,
        reuses_path: bool,
    ) -> Result<Invocation> {
        let scenario = self.world.scenario;
        if let Source::New(students) = source {
            let uploads = self.world.select_uploads(students);
            self.cover("partial download", students.len() < STUDENT_COUNT);
            let files = platforms::render_download(&self.world, &uploads, self.fixture);
            let students = self.world.students.clone();
            self.downloads.push(Download { files, uploads, students, is_imported: false });
            // The documentation asks for Moodle's worksheet with each download.
            if scenario.platform == Platform::Moodle {
                self.export_gradebook()?;
                if only_student.is_some() {
                    self.run_and_check(&Invocation::default())?;
                }
            }
        }
        let age = if let Source::Old(age) = source { *age } else { 0 };
        let index = self.downloads.len() - 1 - age;
        let download = self.downloads[index].clone();
        self.downloads[index].is_imported |= only_student.is_none();
        let is_redundant = download.is_imported && only_student.is_none();
        let is_selected =
            |&student: &usize| !is_redundant && only_student.is_none_or(|only| only == student);
        for student in (0..STUDENT_COUNT).filter(is_selected) {
            let uploads =
                download.uploads.iter().filter(|upload| upload.authors.contains(&student));
            let (uploads, model) = (Vec::from_iter(uploads), &mut self.models[student]);
            let name = download.students[student].get_full_name();
            // `--student` keeps the name that the student is known by.
            let takes_name = only_student.is_none() || model.names.is_empty();
            if takes_name && !uploads.is_empty() && !model.names.contains(&name) {
                model.names.push(name);
            }
            let is_undone = model.import(scenario, &uploads, only_student.is_some());
            self.cover("regrade undone", is_undone);
        }
        // Only its path distinguishes a plain directory that is edited back from an old copy.
        let is_edited = scenario.platform == Platform::Directory && !scenario.is_zipped;
        let reuses_path = if is_edited { matches!(source, Source::New(_)) } else { reuses_path };
        let number = if reuses_path { 0 } else { self.played_steps.len() };
        let extension = if scenario.is_zipped { ".zip" } else { "" };
        let path = self.get_path(&format!("download-{number}{extension}"));
        self.cover("reused path", path.exists());
        self.cover("old download", is_redundant && age > 0);
        match scenario.is_zipped {
            true => write_zip(&path, &download.files, index)?,
            false => replace_directory(&path, &download.files)?,
        }
        Ok(Invocation { submissions: Some(path), student: only_student, kata: None, is_redundant })
    }

    fn export_gradebook(&mut self) -> Result<()> {
        for (student, model) in self.models.iter_mut().enumerate() {
            let id = self.world.find_last_upload(student).map(|upload| upload.id);
            let is_newer = std::mem::replace(&mut self.exported_uploads[student], id) < id;
            model.has_missing_upload |=
                is_newer && self.world.scenario.platform == Platform::Moodle;
        }
        let contents = platforms::render_gradebook(&self.world)?;
        let mut rows = parse_csv(&contents)?;
        // Drop Canvas's `Points Possible` row.
        rows.drain(..rows.len() - STUDENT_COUNT);
        self.export = Some((self.world.students.clone(), rows));
        Ok(fs::write(self.get_path("export.csv"), contents)?)
    }

    fn run_step(&mut self, step: &Step, invocation: Invocation) -> Result<()> {
        if step.interrupt.is_some() {
            let result = self.run_grader(&invocation, step.interrupt);
            let is_interrupted = result.as_ref().is_err_and(|error| error.is::<Interrupted>());
            self.cover("interrupted", is_interrupted);
            if !is_interrupted {
                result?;
            }
        }
        self.run_and_check(&invocation)?;
        if step.repeats {
            self.cover("repeated", true);
            if invocation.submissions.is_some() {
                let repeated = Invocation { is_redundant: true, ..invocation };
                self.run_and_check(&repeated).context("repeating the run")?;
            }
            let rewrite = Invocation { is_redundant: true, ..Invocation::default() };
            self.run_and_check(&rewrite).context("rewriting the reports")?;
        }
        Ok(())
    }

    fn run_and_check(&mut self, invocation: &Invocation) -> Result<()> {
        self.reviews = self.run_grader(invocation, None)?.reviews;
        let outputs = read_files(&self.get_path("out"))?;
        let previous_outputs = std::mem::replace(&mut self.outputs, outputs);
        let totals = self.check_grades()?;
        self.check_gradebook(totals)?;
        self.check_changes(&previous_outputs, invocation)
    }

    /// Runs the grader. The progress callback with the index `interrupt` fails.
    fn run_grader(&self, invocation: &Invocation, interrupt: Option<usize>) -> Result<RunSummary> {
        let platform = self.world.scenario.platform;
        fs::write(self.get_path("settings.toml"), self.render_settings())?;
        let read_gradebook = |_| {
            let maximum = (platform == Platform::Directory).then_some(COLUMN_MAXIMUM);
            Gradebook::read(
                &self.get_path("export.csv"),
                platforms::get_column(platform).0,
                maximum,
            )
        };
        let student = invocation.student.filter(|_| invocation.submissions.is_some());
        let student = student.map(|student| self.get_query(student));
        let request = GradingRequest {
            submissions: invocation.submissions.as_deref(),
            student: student.as_deref(),
            student_katas: invocation.kata.iter().map(|&kata| KATAS[kata].into()).collect(),
            settings: Settings::read(&self.get_path("settings.toml"), self.fixture.course)?,
            gradebook: self.export.as_ref().map(read_gradebook).transpose()?,
            ..GradingRequest::default()
        };
        let mut callback_indices = 0..;
        self.fixture.grade(&request, &self.get_path("out"), |_| {
            if callback_indices.next() == interrupt {
                bail!(Interrupted);
            }
            Ok(())
        })
    }

    fn render_settings(&self) -> String {
        let Scenario { platform, assumes_on_time, .. } = self.world.scenario;
        let format_deadline = |day| format_time(platform, Time(day, 1439));
        let mut text = format!(
            "[late]\ndeadline = {}\npercent_a_day = {PERCENT_A_DAY}\nat_most = {MAX_PERCENT}\n\
             assume_on_time = {assumes_on_time}\n",
            format_deadline(DEADLINE_DAY)
        );
        for (student, model) in self.models.iter().enumerate() {
            let mut lines = Vec::new();
            lines.extend(
                model.deadline_day.map(|day| format!("deadline = {}", format_deadline(day))),
            );
            for (key, time) in model.list_given_times() {
                lines.push(format!("{key} = {}", format_time(platform, time)));
            }
            for (kata, points) in KATAS.iter().zip(model.overrides) {
                lines.extend(
                    points.map(|points| format!("override.{kata} = {{ points = {points} }}")),
                );
            }
            if !lines.is_empty() {
                text +=
                    &format!("[students.{:?}]\n{}\n", self.get_query(student), lines.join("\n"));
            }
        }
        text
    }
}

/// The error that the progress callback returns.
#[derive(Debug)]
struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("the test interrupted the run")
    }
}

fn replace_directory(directory: &Path, files: &Files) -> Result<()> {
    if directory.exists() {
        fs::remove_dir_all(directory)?;
    }
    write_files(directory, files)
}
