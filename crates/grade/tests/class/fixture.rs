//! An instructor's directory, and the solutions that students submit. The tests share their graders
//! and cached marks, so each solution is compiled once.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

use anyhow::Result;
use kata_course::files::{list_recursively, write_atomically_without_sync};
use kata_course::{Kata, Toolchain};
use kata_grade::{
    Gradebook, Grader, GraderOptions, GradingConfig, GradingRequest, RunSummary, Settings,
    grade_class_with,
};
use kata_workspace_tests::{mistake, real_course, teaching_solution};
use tempfile::TempDir;

pub static CORRECT: LazyLock<String> = LazyLock::new(|| teaching_solution("subsets"));
/// It earns no points.
pub static WRONG: LazyLock<String> = LazyLock::new(|| mistake("subsets", "no-pop"));
pub static QUEENS: LazyLock<String> = LazyLock::new(|| teaching_solution("n-queens"));
pub const LATE_POLICY: &str = "[late]\ndeadline = 2026-10-12 23:59\npercent_a_day = 10\n";

static TOOLCHAIN: LazyLock<Toolchain> =
    LazyLock::new(|| Toolchain::detect(&real_course()).unwrap());
static GRADERS: Mutex<BTreeMap<String, Arc<[Grader]>>> = Mutex::new(BTreeMap::new());
static CACHED_MARKS: Mutex<BTreeMap<String, Vec<u8>>> = Mutex::new(BTreeMap::new());

/// A temporary directory for submissions, `settings.toml` and `export.csv`. The reports go to `out/`.
pub struct Fixture {
    directory: TempDir,
    pub katas: Vec<&'static str>,
    /// The column of `gradebook` to fill, and its maximum.
    pub column: Option<(&'static str, Option<f64>)>,
    pub gradebook: &'static str,
}

impl Fixture {
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let directory = tempfile::tempdir().unwrap();
        let fixture = Self { directory, katas: Vec::new(), column: None, gradebook: "export.csv" };
        files.iter().for_each(|(path, text)| fixture.write(path, text));
        fixture
    }

    pub fn with_katas(self, katas: &[&'static str]) -> Self {
        Self { katas: katas.to_vec(), ..self }
    }

    pub fn with_gradebook(self, column: &'static str, export: &str) -> Self {
        self.write("export.csv", export);
        Self { column: Some((column, None)), ..self }
    }

    pub fn get_path(&self, path: &str) -> PathBuf {
        self.directory.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        write_atomically_without_sync(&self.get_path(path), contents.as_ref()).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.get_path(path)).unwrap().replace('\u{feff}', "")
    }

    /// Runs the grader on the submissions at `path`, with the request that `adjust` leaves.
    pub fn run(
        &self,
        path: Option<&str>,
        adjust: impl FnOnce(&mut GradingRequest),
    ) -> Result<RunSummary> {
        let course = TOOLCHAIN.course();
        let config = GradingConfig {
            toolchain: &TOOLCHAIN,
            katas: self.katas.iter().map(|name| course.find_kata(name).unwrap()).collect(),
            seed: (!self.get_path("out/.marks/seed.json").exists()).then_some(7),
            grader_options: GraderOptions::default(),
            thread_count: 1,
            book_url: None,
        };
        let path = path.map(|path| self.get_path(path));
        let mut request =
            GradingRequest { submissions: path.as_deref(), ..GradingRequest::default() };
        if self.get_path("settings.toml").exists() {
            request.settings = Settings::read(&self.get_path("settings.toml"), course)?;
        }
        if let Some((title, maximum)) = self.column {
            request.gradebook =
                Some(Gradebook::read(&self.get_path(self.gradebook), title, maximum)?);
        }
        adjust(&mut request);
        let settings = &request.settings;
        let get_graders = |katas: &[&Kata], seed| {
            for (name, contents) in CACHED_MARKS.lock().unwrap().iter() {
                self.write(&format!("out/.marks/{name}"), contents);
            }
            let points =
                katas.iter().map(|kata| (kata.name(), settings.get_max_points(kata.name())));
            let key = format!("{seed} {:?}", Vec::from_iter(points));
            let build = || config.build_graders(katas, seed, settings).unwrap().into();
            Ok(Arc::clone(GRADERS.lock().unwrap().entry(key).or_insert_with(build)))
        };
        let summary =
            grade_class_with(&config, &request, &self.get_path("out"), get_graders, |_| Ok(()))?;
        for entry in fs::read_dir(self.get_path("out/.marks"))?.flatten() {
            let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
            if name.find('-') == Some(16) {
                CACHED_MARKS.lock().unwrap().insert(name, fs::read(path)?);
            }
        }
        Ok(summary)
    }

    pub fn import(&self, path: &str) -> RunSummary {
        self.run(Some(path), |_| ()).unwrap()
    }

    pub fn import_student(&self, path: &str, student: &'static str) -> Result<RunSummary> {
        self.run(Some(path), |request| request.student = Some(student))
    }

    /// Replaces the settings with `settings`, and writes the reports again.
    pub fn apply_settings(&self, settings: &str) -> RunSummary {
        self.write("settings.toml", settings);
        self.run(None, |_| ()).unwrap()
    }

    /// Each student's name and points by kata in `grades.csv`, with `?` for a review.
    pub fn read_marks(&self) -> Vec<String> {
        let text = self.read("out/grades.csv");
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let length = reader.headers().unwrap().iter().position(|header| header == "total").unwrap();
        let format_row = |row: csv::StringRecord| {
            let cells =
                row.iter().take(length).map(|cell| if cell.is_empty() { "?" } else { cell });
            Vec::from_iter(cells).join(" ")
        };
        reader.records().map(|row| format_row(row.unwrap())).collect()
    }

    /// The lines of `gradebook.csv` below its header.
    pub fn read_gradebook_rows(&self) -> Vec<String> {
        self.read("out/gradebook.csv").lines().skip(1).map(String::from).collect()
    }

    /// The contents of each report, by its path in `out/`.
    pub fn read_reports(&self) -> BTreeMap<String, String> {
        let directory = self.get_path("out");
        let files = list_recursively(&directory, &|name| name == ".marks").unwrap();
        let read_report = |file: &PathBuf| {
            let name = file.strip_prefix(&directory).unwrap().to_str().unwrap().replace('\\', "/");
            (name, fs::read_to_string(file).unwrap())
        };
        files.iter().map(read_report).collect()
    }
}

/// The reviews of `summary` as the terminal words them, without line breaks between the parts.
pub fn format_reviews(summary: &RunSummary) -> String {
    let mut text = String::new();
    for item in &summary.reviews {
        text += &format!("{}: {}", item.subject, item.review.reason);
        for remedy in &item.review.remedies {
            text += &format!(" {}: {}", remedy.purpose, remedy.format_action("grade"));
        }
        text.push('\n');
    }
    text
}

#[track_caller]
pub fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "`{expected}` is not in:\n{text}");
}
